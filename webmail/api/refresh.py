from webmail.api.calls import Call, endpoint
from webmail.mail import session


@endpoint()
def refresh(call: Call) -> None:
    """The page's Refresh button. Google's API has no such method, but here no GET may change mail."""
    call.act(session.refresh)

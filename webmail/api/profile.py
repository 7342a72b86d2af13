from webmail.api.calls import Call, Json, endpoint
from webmail.api.ids import history_id
from webmail.api.lookup import messages_of


@endpoint()
def get_profile(call: Call) -> Json:
    messages = messages_of(call)
    return {
        "emailAddress": call.mailbox.email,
        "messagesTotal": messages.count(),
        "threadsTotal": messages.values("thread").distinct().count(),
        "historyId": history_id(call.episode),
    }

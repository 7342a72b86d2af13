"""Errors whose message is a sentence for the user."""


class MailyardError(Exception):
    """Something that Mailyard was asked to do could not be done."""


class ApiError(MailyardError):
    """The server refused a request. `detail` is its own sentence."""

    def __init__(self, status: int, detail: str) -> None:
        super().__init__(status, detail)
        self.status = status
        self.detail = detail

    def __str__(self) -> str:
        return self.detail


class HarnessError(MailyardError):
    """What an agent depends on has failed, such as its model's endpoint. The episode gets no score, rather than 0."""


def cause_of(error: BaseException) -> str:
    """Its message, or else its kind: a timeout or a reset connection may have no message."""
    return str(error) or type(error).__name__

"""What goes over the wire."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from tasks.loader import MAX_SEED
from webmail.errors import Refused
from webmail.store.registry import explain

Json = dict[str, Any]
T = TypeVar("T")


class Invalid(Refused):
    status = 422


def validated(adapter: TypeAdapter[T], data: object, what: str) -> T:
    if not isinstance(data, dict):
        raise Invalid(f"The {what} must be a JSON object.")
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        raise Invalid(f"The {what} is malformed. {explain(error).removeprefix(': ')}") from None


def _no_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("The seed must be a whole number.")
    return value


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Reset(_Request):
    task_id: str | None = None
    seed: Annotated[int, Field(ge=0, le=MAX_SEED), BeforeValidator(_no_boolean)] | None = None
    episode_id: Annotated[str, Field(max_length=255)] | None = None


MessageId = Annotated[str, Field(pattern=r"^[0-9]{1,18}$")]
Addresses = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class Read(_Request):
    """Show a message's body, and mark it as read."""

    action_type: Literal["read"]
    message_id: MessageId


class Reply(_Request):
    """Answer a message in its thread."""

    action_type: Literal["reply"]
    message_id: MessageId
    body: str
    reply_all: bool = False


class Compose(_Request):
    """Send a new message."""

    action_type: Literal["compose"]
    to: Addresses = Field(validation_alias=AliasChoices("to", "to_addresses"))
    cc: Addresses = Field([], validation_alias=AliasChoices("cc", "cc_addresses"))
    bcc: Addresses = Field([], validation_alias=AliasChoices("bcc", "bcc_addresses"))
    subject: str
    body: str


class Label(_Request):
    """Put a label on a message, creating it if need be."""

    action_type: Literal["label"]
    message_id: MessageId
    label: str


class Delete(_Request):
    """Move a message to the Trash."""

    action_type: Literal["delete"]
    message_id: MessageId


class Search(_Request):
    """Search all mail, in Gmail's search language. `offset` skips that many results."""

    action_type: Literal["search"]
    query: str
    offset: Annotated[int, Field(ge=0, le=10**9)] = 0


InboxAction = Annotated[Read | Reply | Compose | Label | Delete | Search, Field(discriminator="action_type")]


class Message(BaseModel):
    message_id: str
    subject: str
    body: str = Field(description="Empty in a list. `read` shows it.")
    from_address: str
    to_addresses: list[str]
    cc_addresses: list[str]
    bcc_addresses: list[str]
    date_sent: str
    read: bool
    thread_id: str
    in_reply_to: str | None
    folder: str
    importance: str
    has_attachments: bool
    snippet: str
    metadata: Json


class Info(BaseModel):
    holistic_score: float = Field(description="The episode's score so far, from 0 to 1.")
    cumulative_reward: float
    detail: Any = Field(None, description="In classification, how the last reward came about.")


class InboxObservation(BaseModel):
    task_id: str
    instructions: str
    step_number: int
    max_steps: int
    result: str = Field("", description="What the last action did.")
    message: Message | None = Field(None, description="The message that was just read.")
    search_results: list[Message] | None = None
    inbox: list[Message] = Field(description="The newest messages of the Inbox.")
    inbox_total: int


class ClassificationObservation(BaseModel):
    """After the last step there is no message, and its fields are empty."""

    email_id: str = ""
    subject: str = ""
    body: str = ""
    sender: str = ""
    timestamp: str = ""
    step_number: int
    task_id: int
    instructions: str


Observation = InboxObservation | ClassificationObservation


class Outcome(BaseModel):
    session_id: str
    observation: Observation
    reward: float | None
    done: bool
    info: Info


class State(BaseModel):
    session_id: str
    episode_id: str
    task_id: str | int
    seed: int
    step_count: int
    max_steps: int
    done: bool
    rewards: list[float]
    holistic_score: float
    cumulative_reward: float
    url: str | None = Field(description="The mailbox as a page. It is a path unless the server has a public URL.")


class TaskInfo(BaseModel):
    task_id: str | int
    title: str
    kind: Literal["inbox", "classification"]
    max_steps: int
    action_schema: Json

"""What a rule's two JSON fields hold. Both are a stored format; the criteria have the Gmail API's names."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from webmail.errors import Refused
from webmail.formats.addresses import is_valid_email
from webmail.mail.labels import LabelName
from webmail.mail.search import Predicate, Scope
from webmail.mail.search.gmail import parse
from webmail.mail.search.gmail_syntax import MAX_DEPTH, MAX_LENGTH, MAX_TERMS, plain_words, read, tidy
from webmail.mail.search.gmail_values import MAX_SIZE
from webmail.mail.search.panel import Panel, size_fields
from webmail.models import Mailbox, Rule
from webmail.store.registry import explain

_TOO_MUCH = (
    f"A filter's criteria can have at most {MAX_LENGTH} characters, {MAX_TERMS} terms "
    f"and {MAX_DEPTH} levels of brackets."
)


def _whole_search(text: str) -> str:
    text = tidy(text)
    # A search drops what is past its limits, but a filter cut short would act on mail that it was not meant for.
    if len(text) > MAX_LENGTH or len(plain_words(text)) >= MAX_TERMS:
        raise ValueError(_TOO_MUCH)
    return text


def _forwarding_address(text: str) -> str:
    if not is_valid_email(text.strip()):
        raise ValueError(f'The forwarding address "{text}" was not recognized.')
    return text.strip().lower()


Search = Annotated[str, AfterValidator(_whole_search)]
Tab = Literal["primary", "promotions", "social", "updates", "forums"]


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, populate_by_name=True)

    def to_json(self) -> dict[str, Any]:
        """Only what is set, so that equal rules are stored alike. Empty if nothing is."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


class Criteria(_Stored):
    """A message must meet all that are given. Each text takes search syntax."""

    author: Search = Field(default="", alias="from")
    to: Search = ""
    subject: Search = ""
    query: Search = ""
    negated_query: Search = Field(default="", description="Terms of which a message may match none.")
    has_attachment: bool = False
    size: Annotated[int, Field(ge=0, le=MAX_SIZE)] | None = Field(default=None, description="In bytes.")
    size_comparison: Literal["larger", "smaller"] = "larger"

    @model_validator(mode="after")
    def _fits_one_search(self) -> Self:
        if (text := self.query_text()) and read(text) is None:
            raise ValueError(_TOO_MUCH)
        return self

    @classmethod
    def from_panel(cls, panel: Panel) -> Self:
        """Raises `Refused`. "Date within" and the place to search are for searching only, as in Gmail."""
        values = {name: getattr(panel, name) for name in cls.model_fields} | {"size": panel.size_in_bytes()}
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise Refused(explain(error)) from None

    def panel(self) -> Panel:
        panel = Panel(**self.model_dump(include=set(Criteria.model_fields) - {"size"}))
        if self.size is None:
            return panel
        size, unit = size_fields(self.size)
        return replace(panel, size=size, size_unit=unit)

    def query_text(self) -> str:
        return self.panel().query_text()

    def predicate(self, scope: Scope) -> Predicate:
        return parse(self.query_text(), scope)


class Actions(_Stored):
    folder: str | None = Field(default=None, description="A path. `Archive` skips the Inbox, and `Trash` deletes.")
    labels: list[LabelName] = []
    mark_read: bool = False
    star: bool = False
    never_spam: bool = False
    important: bool | None = None
    tab: Tab | None = None
    forward: list[Annotated[str, AfterValidator(_forwarding_address)]] = []


@dataclass(frozen=True)
class RuleSpec:
    number: int
    name: str
    enabled: bool
    stop: bool
    criteria: Criteria
    actions: Actions

    @classmethod
    def of(cls, rule: Rule) -> Self:
        return cls.from_row(vars(rule), rule.number)

    @classmethod
    def from_row(cls, row: Mapping[str, Any], number: int = 0) -> Self:
        """From a rule's fields by name, as the journal and a template's tables hold them."""
        return cls(
            number=number,
            name=row.get("name", ""),
            enabled=row.get("enabled", True),
            stop=row.get("stop", False),
            criteria=Criteria.model_validate(row["criteria"]),
            actions=Actions.model_validate(row["actions"]),
        )


def rules_of(mailbox: Mailbox) -> list[RuleSpec]:
    """In the order in which they run."""
    return [RuleSpec.of(rule) for rule in Rule.objects.filter(mailbox=mailbox).order_by("position", "pk")]

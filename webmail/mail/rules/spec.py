"""What a rule's two JSON fields hold. Both are a stored format; the search criteria have the Gmail API's names."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from webmail.errors import Refused
from webmail.formats.addresses import is_valid_email
from webmail.formats.folding import fold
from webmail.formats.letter import Importance
from webmail.limits import MAX_GMAIL_SEARCH_DEPTH, MAX_RULE_CONDITIONS, MAX_SEARCH_LENGTH, MAX_SEARCH_TERMS
from webmail.mail.flags import Due
from webmail.mail.folders import Role
from webmail.mail.labels import LabelName
from webmail.mail.rules.conditions import Condition, require_possible
from webmail.mail.search import Predicate, Scope
from webmail.mail.search.gmail import parse
from webmail.mail.search.gmail_syntax import read, require_within_limits
from webmail.mail.search.gmail_values import MAX_SIZE
from webmail.mail.search.panel import Panel, size_fields
from webmail.mail.search.predicates import Not, all_of
from webmail.mail.search.syntax import tidy
from webmail.models import Folder, Mailbox, Rule
from webmail.store.registry import explain

_TOO_MUCH = (
    f"A filter's criteria can have at most {MAX_SEARCH_LENGTH} characters, {MAX_SEARCH_TERMS} terms "
    f"and {MAX_GMAIL_SEARCH_DEPTH} levels of brackets."
)


def _whole_search(text: str) -> str:
    try:
        require_within_limits(text)
    except Refused:
        raise ValueError(_TOO_MUCH) from None
    return tidy(text)


def _forwarding_address(text: str) -> str:
    if not is_valid_email(text.strip()):
        raise ValueError(f'The forwarding address "{text}" was not recognized.')
    return text.strip().lower()


Search = Annotated[str, AfterValidator(_whole_search)]
Forwarding = list[Annotated[str, AfterValidator(_forwarding_address)]]
Conditions = Annotated[list[Condition], Field(max_length=MAX_RULE_CONDITIONS)]
Standing = Literal["keep_latest", "older"]
Tab = Literal["primary", "promotions", "social", "updates", "forums"]


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, populate_by_name=True)

    def to_json(self) -> dict[str, Any]:
        """Only what is set, so that equal rules are stored alike. Empty if nothing is."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


class Criteria(_Stored):
    """A message must meet all that are given, and none of the exceptions. Each text takes Gmail's search syntax."""

    author: Search = Field(default="", alias="from")
    to: Search = ""
    subject: Search = ""
    query: Search = ""
    negated_query: Search = Field(default="", description="Terms of which a message may match none.")
    has_attachment: bool = False
    size: Annotated[int, Field(ge=0, le=MAX_SIZE)] | None = Field(default=None, description="In bytes.")
    size_comparison: Literal["larger", "smaller"] = "larger"
    conditions: Conditions = []
    exceptions: Conditions = []

    @model_validator(mode="after")
    def _fits_one_search(self) -> Self:
        if (text := self.query_text()) and read(text) is None:
            raise ValueError(_TOO_MUCH)
        require_possible(self.conditions)
        return self

    @classmethod
    def from_panel(cls, panel: Panel) -> Self:
        """Raises `Refused`. "Date within" and the place to search are for searching only, as in Gmail."""
        values = {name: getattr(panel, name) for name in _PANEL_FIELDS} | {"size": panel.size_in_bytes()}
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise Refused(explain(error)) from None

    def panel(self) -> Panel:
        panel = Panel(**self.model_dump(include=_PANEL_FIELDS))
        if self.size is None:
            return panel
        size, unit = size_fields(self.size)
        return replace(panel, size=size, size_unit=unit)

    def query_text(self) -> str:
        return self.panel().query_text()

    def is_empty(self) -> bool:
        """Exceptions alone say nothing of which mail is meant."""
        return not (self.conditions or self.query_text())

    def predicate(self, scope: Scope) -> Predicate:
        parts = [parse(text, scope)] if (text := self.query_text()) else []
        parts += [condition.predicate(scope) for condition in self.conditions]
        return all_of([*parts, *(Not(exception.predicate(scope)) for exception in self.exceptions)])


_PANEL_FIELDS = set(Criteria.model_fields) - {"size", "conditions", "exceptions"}


class Actions(_Stored):
    folder: str | None = Field(default=None, description="A path. `Archive` skips the Inbox, and `Trash` deletes.")
    labels: list[LabelName] = []
    mark_read: bool = False
    star: bool = False
    never_spam: bool = False
    important: bool | None = None
    tab: Tab | None = None
    forward: Forwarding = []
    redirect: Forwarding = Field(default=[], description="Passed on under the original From.")
    copy_to: str | None = Field(default=None, description="A path.")
    flag: Due | None = None
    pin: bool = False
    importance: Importance | None = None
    sweep: Standing | None = Field(default=None, description="Makes it a sweep rule, which only `sweep` creates.")

    def lost_folder(self, paths: Collection[str]) -> str | None:
        """A folder that these actions need, and that is not among a mailbox's `paths` or lies in its Trash."""
        alive = {fold(path) for path in paths if not path.startswith((f"{Role.TRASH}/", f"{Role.RECOVERABLE}/"))}
        return next((path for path in (self.folder, self.copy_to) if path and fold(path) not in alive), None)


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
    """In the order in which they run. Sweep rules are not among them."""
    return [rule for rule in all_rules_of(mailbox) if not rule.actions.sweep]


def all_rules_of(mailbox: Mailbox) -> list[RuleSpec]:
    return [RuleSpec.of(rule) for rule in Rule.objects.filter(mailbox=mailbox).order_by("position", "pk")]


def paths_of(mailbox: Mailbox) -> list[str]:
    return list(Folder.objects.filter(mailbox=mailbox).values_list("path", flat=True))


def unbroken(rules: Iterable[RuleSpec], paths: Collection[str]) -> list[RuleSpec]:
    """A rule that has lost a folder is passed over whole: half of its actions could do harm."""
    return [rule for rule in rules if not rule.actions.lost_folder(paths)]

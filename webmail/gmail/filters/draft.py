"""A filter in the making. It travels in the URL, so back and reload work at either step."""

from dataclasses import asdict, dataclass, replace
from typing import Self
from urllib.parse import urlencode

from django.http import HttpResponse, QueryDict
from django.template.loader import render_to_string

from webmail.errors import Missing, Refused
from webmail.mail.rules.spec import Criteria, RuleSpec, rules_of
from webmail.mail.search.panel import Panel
from webmail.web.dates import read_date, write_date
from webmail.web.navigation import render_url
from webmail.web.request import EpisodeRequest, to_number

SETTINGS_URL = "mail/settings/filters"


@dataclass(frozen=True)
class Draft:
    panel: Panel
    rule: RuleSpec | None = None
    """The filter that is being edited."""
    from_settings: bool = False

    @classmethod
    def read(cls, request: EpisodeRequest, form: QueryDict) -> Self:
        """`q` is a search to spread over the fields. A field that is given itself takes its place."""
        blank = asdict(Panel())
        given = {name: value for name, value in asdict(Panel.from_form(form)).items() if value != blank[name]}
        rule = find_rule(request, form.get("rule")) if "rule" in form else None
        if rule and not fits_form(rule):
            raise Refused("This filter has conditions that the form can't show. Delete it and create another.")
        return cls(replace(Panel.from_query(form.get("q", "")), **given), rule, form.get("back") == "settings")

    def fields(self) -> dict[str, str | int]:
        """What `read` turns into this draft again."""
        blank = asdict(Panel())
        typed = {name: value for name, value in asdict(self.panel).items() if value != blank[name]}
        fields = {"from" if name == "author" else name: "on" if v is True else v for name, v in typed.items()}
        return fields | self.errand()

    def errand(self) -> dict[str, str | int]:
        """The fields that say which filter this is and where to go afterwards."""
        rule: dict[str, str | int] = {"rule": self.rule.number} if self.rule else {}
        return rule | ({"back": "settings"} if self.from_settings else {})

    def criteria_url(self) -> str:
        return f"mail/filters/new?{urlencode(self.fields())}"

    def actions_url(self) -> str:
        return f"mail/filters/actions?{urlencode(self.fields())}"

    def criteria(self) -> Criteria:
        criteria = Criteria.from_panel(self.panel)
        if not criteria.query_text():
            raise Refused('A filter needs at least one search criterion other than "Date within" and "Search".')
        return criteria

    def search(self, request: EpisodeRequest) -> str:
        typed = self.panel.date
        day = write_date(read_date(typed, request.episode.local_now.date())) if typed else ""
        return replace(self.panel, date=day).query_text()

    def exit_url(self, query: str) -> str:
        return SETTINGS_URL if self.from_settings else search_url(query)


def fits_form(rule: RuleSpec) -> bool:
    """Saving the form would drop a rule's conditions and exceptions, and so widen it."""
    return not (rule.criteria.conditions or rule.criteria.exceptions)


def find_rule(request: EpisodeRequest, text: str | None) -> RuleSpec:
    number = to_number(text, "filter's id")
    rule = next((rule for rule in rules_of(request.mailbox) if rule.number == number), None)
    if rule is None:
        raise Missing("There is no such filter. It may have been deleted.")
    return rule


def search_url(query: str) -> str:
    return f"mail/search?{urlencode({'q': query})}" if query else "mail/inbox"


def render_over(request: EpisodeRequest, url: str, template: str, context: dict[str, object]) -> HttpResponse:
    """The page at `url`, with a dialog over it."""
    request.dialog = render_to_string(template, context, request)
    return render_url(request, url)

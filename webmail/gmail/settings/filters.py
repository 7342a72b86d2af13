from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from webmail.errors import Refused
from webmail.gmail.filters.draft import SETTINGS_URL, Draft, find_rule, fits_form
from webmail.gmail.filters.wording import describe, describe_criteria
from webmail.gmail.settings.tabs import render_tab
from webmail.mail.rules.operations import delete_rule, enable_rule
from webmail.mail.rules.spec import RuleSpec, rules_of
from webmail.mail.senders import BLOCKED, listed_senders, unblock_sender
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


@episode_view(skin="gmail")
def tab(request: EpisodeRequest) -> HttpResponse:
    blocked = [row.email for row in listed_senders(request.mailbox) if row.kind == BLOCKED]
    rows = [_row(rule) for rule in rules_of(request.mailbox)]
    return render_tab(request, "filters", {"rows": rows, "blocked": blocked})


@episode_view("POST", skin="gmail")
def unblock(request: EpisodeRequest) -> HttpResponse:
    sender = request.POST.get("sender", "")
    done = act(request, unblock_sender, sender=sender, mailbox=request.mailbox.email)
    notify(request, f"{sender} has been unblocked.", done)
    return show(request, SETTINGS_URL)


@episode_view("GET", "POST", skin="gmail")
def delete(request: EpisodeRequest) -> HttpResponse:
    if request.method == "GET":
        rows = [_row(rule) for rule in _chosen(request, request.GET)]
        return render(request, "gmail/filters/delete.html", {"rows": rows})
    rules = _chosen(request, request.POST)
    done = act(request, delete_rule, rules=[rule.number for rule in rules])
    notify(request, "Your filter was deleted." if len(rules) == 1 else f"{len(rules)} filters were deleted.", done)
    return show(request, SETTINGS_URL)


@episode_view("POST", skin="gmail")
def turn_on(request: EpisodeRequest) -> HttpResponse:
    done = act(request, enable_rule, rules=[rule.number for rule in _chosen(request, request.POST)])
    notify(request, "Your filter was turned on.", done)
    return show(request, SETTINGS_URL)


def _chosen(request: EpisodeRequest, form: QueryDict) -> list[RuleSpec]:
    if "rule" not in form:
        raise Refused("No filters are selected.")
    return [find_rule(request, text) for text in dict.fromkeys(form.getlist("rule"))]


def _row(rule: RuleSpec) -> dict[str, object]:
    return {
        "rule": rule,
        "matches": describe_criteria(rule.criteria),
        "does": describe(rule.actions, stop=rule.stop),
        "editable": fits_form(rule),
        "edit_url": Draft(rule.criteria.panel(), rule, from_settings=True).criteria_url(),
    }

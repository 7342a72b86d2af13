"""Settings > Mail > Rules: the list, and what its buttons do."""

from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import pluralize

from webmail.errors import Missing
from webmail.mail.access import usable_mailboxes
from webmail.mail.folders import Role
from webmail.mail.rules.operations import delete_rule, enable_rule, move_rule, run_rules
from webmail.mail.rules.spec import RuleSpec, paths_of, rules_of
from webmail.models import Mailbox, Rule
from webmail.outlook.listing.places import folder_options, path_name
from webmail.outlook.rules.wording import describe
from webmail.outlook.settings import render_settings
from webmail.web.mailboxes import chosen_mailbox
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify, to_number


def section_url(request: EpisodeRequest, mailbox: Mailbox, section: str = "rules", folder: str = "") -> str:
    query = {"mailbox": "" if mailbox == request.mailbox else mailbox.email, "folder": folder}
    return f"owa/settings/{section}?{urlencode({name: text for name, text in query.items() if text})}".rstrip("?")


def account_options(request: EpisodeRequest) -> list[tuple[str, str]]:
    return [(mailbox.email, mailbox.email) for mailbox in usable_mailboxes(request.episode)]


def find_rule(request: EpisodeRequest, number: str) -> Rule:
    rule = Rule.numbered(request.episode, [to_number(number, "rule")]).filter(mailbox__full_access=True).first()
    if rule is None:
        raise Missing(f"There is no rule {number}. It may have been deleted.")
    return rule


def changed(messages: list[int]) -> str:
    return f"{len(messages)} message{pluralize(len(messages))} changed."


@episode_view(skin="outlook")
def listing(request: EpisodeRequest) -> HttpResponse:
    mailbox = chosen_mailbox(request)
    paths = paths_of(mailbox)
    rows = [
        {
            "rule": rule,
            "name": rule.name or f"Rule {rule.number}",
            "sentence": describe(rule),
            "lost": rule.actions.lost_folder(paths),
        }
        for rule in rules_of(mailbox)
    ]
    context = {
        "mailbox": mailbox,
        "accounts": account_options(request),
        "rows": rows,
        "new_url": section_url(request, mailbox, "rules/new"),
        "folders": folder_options(mailbox, sent=True),
        "folder": request.GET.get("folder", Role.INBOX),
    }
    return render_settings(request, "rules", "outlook/rules/list.html", context)


@episode_view("POST", skin="outlook")
def switch(request: EpisodeRequest, number: str) -> HttpResponse:
    act(request, enable_rule, rules=[find_rule(request, number).number], enabled=request.POST.get("enabled") == "on")
    return show(request)


@episode_view("POST", skin="outlook")
def move(request: EpisodeRequest, number: str) -> HttpResponse:
    position = to_number(request.POST.get("position"), "position")
    act(request, move_rule, rule=find_rule(request, number).number, position=position)
    return show(request)


@episode_view("GET", "POST", skin="outlook")
def delete(request: EpisodeRequest, number: str) -> HttpResponse:
    rule = find_rule(request, number)
    if request.method == "GET":
        return render(request, "outlook/rules/delete.html", {"rule": RuleSpec.of(rule)})
    notify(request, "The rule was deleted.", act(request, delete_rule, rules=[rule.number]))
    return show(request)


@episode_view("POST", skin="outlook")
def run(request: EpisodeRequest, number: str | None = None) -> HttpResponse:
    rule = None if number is None else find_rule(request, number)
    mailbox, folder = rule.mailbox if rule else chosen_mailbox(request), request.POST.get("folder", Role.INBOX.value)
    done = act(request, run_rules, rules=[rule.number] if rule else None, mailbox=mailbox.email, folder=folder)
    ran = "The rule" if rule else "The rules"
    notify(request, f"{ran} ran on {path_name(folder)}. {changed(done.result['applied'])}", done)
    return show(request, section_url(request, mailbox, folder="" if folder == Role.INBOX else folder))

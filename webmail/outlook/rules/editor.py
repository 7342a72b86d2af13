"""The rule editor."""

from django.http import HttpResponse

from webmail.errors import Missing
from webmail.formats.addresses import is_valid_email
from webmail.mail.access import get_message
from webmail.mail.rules.conditions import MAX_TEXT, Condition
from webmail.mail.rules.operations import save_rule
from webmail.mail.rules.spec import Actions, Criteria, RuleSpec
from webmail.models import Mailbox
from webmail.outlook.rules.clauses import (
    action_clauses,
    condition_clauses,
    exception_clauses,
    read_actions,
    read_criteria,
)
from webmail.outlook.rules.kinds import GMAIL_ONLY
from webmail.outlook.rules.rows import Group
from webmail.outlook.rules.settings import changed, find_rule, section_url
from webmail.outlook.rules.wording import gmail_phrases
from webmail.outlook.settings import render_settings
from webmail.web.mailboxes import chosen_mailbox
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify, to_number


@episode_view(skin="outlook")
def new(request: EpisodeRequest) -> HttpResponse:
    """With `message`, the rule starts out as one for that message's sender."""
    mailbox, name, criteria = chosen_mailbox(request), "", Criteria()
    if "message" in request.GET:
        message = get_message(request.episode, to_number(request.GET["message"], "message"))
        mailbox, author = message.mailbox, message.content.letter.author
        if is_valid_email(author.email):
            name = f"For all messages from {author.display}"[:MAX_TEXT]
            criteria = Criteria(conditions=[Condition(kind="from", values=(author.email[:MAX_TEXT],))])
    return _editor(request, mailbox, RuleSpec(0, name, True, True, criteria, Actions()))


@episode_view(skin="outlook")
def edit(request: EpisodeRequest, number: str) -> HttpResponse:
    rule = find_rule(request, number)
    if rule.actions.get("sweep"):
        raise Missing("A sweep rule can't be edited. Sweep its sender again to replace it.")
    return _editor(request, rule.mailbox, RuleSpec.of(rule))


def _editor(request: EpisodeRequest, mailbox: Mailbox, rule: RuleSpec) -> HttpResponse:
    context = {
        "rule": rule,
        "mailbox": mailbox,
        "back_url": section_url(request, mailbox),
        "conditions": Group("condition", mailbox, condition_clauses(rule.criteria)),
        "actions": Group("action", mailbox, action_clauses(rule.actions.to_json())),
        "from_gmail": gmail_phrases(rule.actions.to_json()),
        "exceptions": Group("exception", mailbox, exception_clauses(rule.criteria)),
    }
    return render_settings(request, "rules", "outlook/rules/editor.html", context)


@episode_view("POST", skin="outlook")
def save(request: EpisodeRequest) -> HttpResponse:
    form, mailbox = request.POST, chosen_mailbox(request)
    stored = find_rule(request, form.get("rule", "")).actions if "keep_from_gmail" in form else {}
    done = act(
        request,
        save_rule,
        rule=to_number(form["rule"], "rule") if "rule" in form else None,
        mailbox=mailbox.email,
        name=form.get("name", ""),
        criteria=read_criteria(request),
        actions={name: stored[name] for name in GMAIL_ONLY if name in stored} | read_actions(request),
        stop="stop" in form,
        apply="apply" in form,
    )
    ran = f" It ran on Inbox. {changed(done.result['applied'])}" if "apply" in form else ""
    notify(request, f"The rule was saved.{ran}", done)
    return show(request, section_url(request, mailbox))

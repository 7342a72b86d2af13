"""Check that the scores of tasks can be trusted.

Idle, blunt and wrong play must fail, and right play must succeed.
"""

import json
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from mailyard.commands import own_tasks
from mailyard.commands.arguments import positive, seeds
from mailyard.errors import MailyardError
from mailyard.isolation import set_up_django
from mailyard.printing import counted, printable
from mailyard.runner.plan import no_such_tag

if TYPE_CHECKING:
    from tasks.audit.findings import Audit

SHOWN = 3


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--task", action="append", default=[], metavar="ID", help="a task to audit; may be repeated (default: all)")
    own_tasks.add_argument(parser)
    add("--tag", action="append", default=[], help="audit the tasks with this tag; may be repeated")
    add("--skin", help="audit on this skin only (default: each that a task has)")
    add("--seeds", type=seeds, default="0-19", metavar="A-B", help="such as 3, 0-4 or 0-4,7 (default: 0-19)")
    add("--jobs", type=positive, default=1, metavar="N", help="how many processes share the tasks (default: 1)")
    add("--browser", action="store_true", help="record the reference journal from the browser solution")
    add("--json", action="store_true", help="print every finding as JSON")


def run(arguments: Namespace) -> None:
    own_tasks.use(arguments)
    set_up_django()
    from mailyard.server.auditing import audits

    problems = own_tasks.warn()
    arguments.tag = own_tasks.tags(arguments)
    done = []
    for audit in audits(_cases(arguments), arguments.seeds, arguments.jobs, arguments.browser):
        done.append(audit)
        if not arguments.json:
            _print(audit)
    findings = [finding.model_dump() for audit in done for finding in audit.findings]
    if arguments.json:
        audited = [audit.model_dump(exclude={"findings"}) for audit in done]
        print(json.dumps({"findings": findings, "audited": audited}, indent=2))
    if findings:
        failed = ", ".join(dict.fromkeys(finding["task"] for finding in findings))
        raise MailyardError(f"The audit has {counted(len(findings), 'finding')}, in {failed}.")
    if not arguments.task:
        own_tasks.refuse(problems)
    if not arguments.json:
        print(f"\nNo findings in {sum(audit.plays for audit in done):,} plays.")


def _cases(arguments: Namespace) -> list[tuple[str, str]]:
    from tasks.loader import MAX_SEED, resolve
    from tasks.registry import all_tasks, get_task
    from webmail.errors import Refused

    try:
        named = [get_task(task_id) for task_id in arguments.task]
        for task in named:
            resolve(task, 0, arguments.skin, None)
    except Refused as error:
        raise MailyardError(str(error)) from None
    if max(arguments.seeds) > MAX_SEED:
        raise MailyardError(f"The seed must be a whole number from 0 to {MAX_SEED}.")
    tags = sorted({tag for task in all_tasks() for tag in task.tags})
    if unknown := [tag for tag in arguments.tag if tag not in tags]:
        raise no_such_tag(unknown[0], tags)
    tagged = [task for task in all_tasks() if set(task.tags) & set(arguments.tag)]
    cases = [(task.id, skin) for task in named + tagged or all_tasks() for skin in task.skins]
    if not (cases := [case for case in dict.fromkeys(cases) if arguments.skin in (None, case[1])]):
        raise MailyardError(f"None of these tasks has the skin {arguments.skin!r}.")
    return cases


def _print(audit: "Audit") -> None:
    print(f"{'FAILED' if audit.findings else 'ok':6}  {audit.task}, {audit.skin}: {audit.plays} plays")
    for rule in dict.fromkeys(finding.rule for finding in audit.findings):
        alike = [finding for finding in audit.findings if finding.rule == rule]
        for finding in alike[:SHOWN]:
            print(f"        {audit.task}, {audit.skin}, seed {finding.seed}, {rule}: {printable(finding.evidence)}")
        if len(alike) > SHOWN:
            print(f"        {len(alike) - SHOWN} more of {rule}, which --json lists")
    print("".join(f"        not shown: {sentence}\n" for sentence in audit.not_shown), end="", flush=True)

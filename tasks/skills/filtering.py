"""Creating, changing and deleting a filter or rule."""

from dataclasses import dataclass, replace
from typing import Any

from graders.checks.rules import Probe, RulesWork, probe
from tasks.hands import doing
from tasks.rules.specs import rule, when
from tasks.scenario import Scenario
from tasks.skills.errands import BANK, DAYS, instruct, new_matter, new_place, new_subject, trio, words
from tasks.skills.jobs import skill
from tasks.world.builder import Handle
from tasks.world.cast import Person
from tasks.world.desk import Desk
from tasks.world.skins import add_place, filed_under
from tasks.world.wording import bank
from webmail.formats.letter import Letter


@dataclass(frozen=True)
class Filing:
    """Mail from `person` with `word` in its subject is filed under `place`."""

    skin: str
    person: Person
    word: str
    place: str = ""

    @property
    def actions(self) -> dict[str, Any]:
        return filed_under(self.skin, self.place)

    @property
    def arguments(self) -> dict[str, Any]:
        """Those of `save_rule`."""
        if self.skin == "gmail":
            return {"criteria": {"from": self.person.email, "subject": self.word}, "actions": self.actions}
        return rule(self.place, when("from", self.person.email), when("subject_contains", self.word), **self.actions)

    @property
    def slots(self) -> dict[str, str]:
        return {"email": self.person.email, "word": self.word}


@skill("create-rule", title="Create a filter or rule", difficulty=2, max_steps=30)
def create_rule(desk: Desk) -> Scenario:
    first, *others = _filings(desk)
    filing = replace(first, place=new_place(desk))
    gmail = filing.skin == "gmail"
    add_place(desk.world, filing.place)
    matter = new_matter(desk)
    for each in (filing, *others):
        desk.world.add_mail(_letter(desk, each, matter), read=True)

    def solve(mail: Any) -> None:
        if gmail:
            mail.filters.describe(sender=filing.person.email, subject=filing.word)
            mail.filters.proceed()
            mail.filters.choose_actions(archive=True, label=filing.place)
            mail.filters.save()
        else:
            conditions = [("From", filing.person.email), ("Subject includes", filing.word)]
            mail.rules.create(filing.place, conditions, [("Move to", filing.place)])
            mail.rules.close()

    route = doing("save_rule", **filing.arguments)
    action = "skip the Inbox and get the label" if gmail else "move to the folder"
    return Scenario(
        instruct(desk, "create-rule", **filing.slots, action=f'{action} "{filing.place}"'),
        [RulesWork(name="new rule", weight=1, probes=_probes(desk, filing, others, filing.actions))],
        solve=solve,
        routes=[route],
    )


@skill("edit-rule", title="Change where a filter or rule files mail", difficulty=2, max_steps=30)
def edit_rule(desk: Desk) -> Scenario:
    row, old, others = _standing_rules(desk)
    new = replace(old, place=new_place(desk))
    add_place(desk.world, new.place)

    def solve(mail: Any) -> None:
        if old.skin == "gmail":
            mail.filters.open_settings()
            mail.filters.edit(old.place)
            mail.filters.proceed()
            mail.filters.choose_actions(label=new.place)
            mail.filters.save()
        else:
            mail.rules.edit(old.place, actions=[("Move to", new.place)])
            mail.rules.close()

    route = doing("save_rule", rule=row, criteria=old.arguments["criteria"], actions=new.actions)
    return Scenario(
        instruct(desk, "edit-rule", **old.slots, new=new.place),
        [RulesWork(name="changed rule", weight=1, probes=_probes(desk, old, others, new.actions), edits=[row])],
        solve=solve,
        routes=[route],
    )


@skill("delete-rule", title="Delete a filter or rule")
def delete_rule(desk: Desk) -> Scenario:
    row, filing, others = _standing_rules(desk)

    def solve(mail: Any) -> None:
        if filing.skin == "gmail":
            mail.filters.open_settings()
            mail.filters.delete(filing.place)
        else:
            mail.rules.delete(filing.place)
            mail.rules.close()

    route = doing("delete_rule", rules=[row])
    probes = _probes(desk, filing, others, {"folder": "Inbox"})
    remove = "delete it" if filing.skin == "gmail" else "delete it or turn it off"
    return Scenario(
        instruct(desk, "delete-rule", **filing.slots, remove=remove),
        [RulesWork(name="deleted rule", weight=1, probes=probes, edits=[row])],
        solve=solve,
        routes=[route],
    )


def _filings(desk: Desk) -> list[Filing]:
    """Two people and two words, paired in every way. The first is the target."""
    person, _, namesake = trio(desk)
    keywords = desk.rng.sample(bank(BANK)["keywords"], 2)
    return [Filing(desk.world.skin, each, word) for each in (person, namesake) for word in keywords]


def _standing_rules(desk: Desk) -> tuple[Handle, Filing, list[Filing]]:
    """Add a rule for each filing, with a message that it filed. Return the target's row, its filing and the rest."""
    world, matter = desk.world, new_matter(desk)
    filings = [replace(each, place=new_place(desk)) for each in _filings(desk)]
    rows = {}
    for filing in desk.rng.sample(filings, len(filings)):
        rows[filing] = world.add_rule(**filing.arguments)
        world.add_mail(_letter(desk, filing, matter), read=True, **filing.actions)
    return rows[filings[0]], filings[0], filings[1:]


def _letter(desk: Desk, filing: Filing, matter: str) -> Letter:
    subject, body = new_subject(desk, f"{matter} {filing.word}"), words(desk, "bodies", matter=matter)
    return desk.writer.letter(filing.person, subject, body, date=desk.writer.moment(*DAYS))


def _probes(desk: Desk, target: Filing, others: list[Filing], does: dict[str, Any]) -> list[Probe]:
    letter, sender, word = desk.world.letter, target.person.address, target.word
    return [
        probe(letter(sender, f"{word.title()} for next week", "Here it is."), **does),
        probe(letter(sender, f"Your copy of the {word}", "As promised."), **does),
        probe(letter(sender, "A quick question", f"Have you seen the {word}?")),
        *(probe(letter(each.person.address, f"{each.word.title()} for next week", "Here it is.")) for each in others),
    ]

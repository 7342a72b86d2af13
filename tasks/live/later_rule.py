"""A rule is made for mail that has yet to come, and then that mail comes."""

from typing import TYPE_CHECKING, Any

from graders.checks.marks import marked
from graders.checks.rules import RulesWork, probe
from tasks.hands import Hands
from tasks.live.stage import BANK, Stage, live
from tasks.scenario import Scenario
from tasks.world.cast import Person
from webmail.formats.letter import Letter
from webmail.mail.triggers.spec import REFRESH, Did, Trigger, arrival

if TYPE_CHECKING:
    from tasks.pages.gmail.page import GmailPage
    from tasks.pages.outlook.page import OutlookPage

WORDS = ("manifest", "timesheet", "readout", "ledger", "forecast", "logbook")
LABELS = ("Feeds", "Routine", "Machine mail", "Read later", "On record", "Bulk")


@live("live-rule", title="Make a rule that catches mail as it arrives", difficulty=2, max_steps=40)
def later_rule(stage: Stage) -> Scenario:
    world, writer, cast, rng = stage.world, stage.writer, stage.cast, stage.rng
    company, word, label = cast.company(), stage.name(WORDS), stage.name(LABELS)
    staff = [cast.person(company) for _ in range(3)]
    strangers = [cast.person(other) for other in cast.lookalikes(company)]
    world.add_label(label)

    def letter(author: Person, key: str = "routine") -> Letter:
        note = writer.note(BANK, key, writer.moment(0, 9), author, word=word, Word=word.title())
        return writer.letter_of(note)

    def near_misses() -> list[Letter]:
        return [letter(rng.choice(staff), "supplier_notes"), *map(letter, strangers)]

    for near in near_misses():
        world.add_mail(near, read=True)
    early, late = [arrival(letter(staff[0]))], [arrival(letter(person)) for person in staff[: rng.randint(2, 3)]]
    waves = [[*early, arrival(letter(strangers[0]))], [*late, *map(arrival, near_misses())]]
    for wave in waves:
        rng.shuffle(wave)
    does: dict[str, Any] = {"folder": "Archive", "labels": [label]}
    probes = [probe(letter(person), **does) for person in (*staff[:2], cast.person(company))]
    sender = f"@{company.domain}"

    def rule_first(hands: Hands) -> None:
        hands.do("save_rule", name=label, criteria={"from": sender, "subject": word}, actions=does)

    def mail_first(hands: Hands) -> None:
        hands.do("refresh")
        hands.do("save_rule", name=label, criteria={"query": f"from:{sender} subject:{word}"}, actions=does, apply=True)

    def in_gmail(mail: "GmailPage") -> None:
        mail.filters.describe(sender=sender, subject=word)
        mail.filters.proceed()
        mail.filters.choose_actions(archive=True, label=label)
        mail.filters.save()

    def in_outlook(mail: "OutlookPage") -> None:
        conditions = [("Sender address includes", sender), ("Subject includes", word)]
        mail.rules.create(label, conditions, [("Move to", "Archive"), ("Categorize", label)])

    leaves = "moves to Archive" if world.skin == "outlook" else "skips the Inbox"
    saved = Did(ops=["save_rule"])
    return Scenario(
        stage.instruct("rule_jobs", company=company.name, domain=company.domain, word=word, label=label, leaves=leaves),
        [
            RulesWork(name="rule", weight=0.4, probes=probes + [probe(near) for near in near_misses()]),
            marked("later mail", 0.6, early + late, **does),
        ],
        solve=in_outlook if world.skin == "outlook" else in_gmail,
        routes=[rule_first, mail_first],
        implied=["position"],
        triggers=[
            Trigger(name="early", when=[REFRESH, saved], then=[*waves[0]]),
            Trigger(name="late", when=[saved], then=[*waves[1]]),
        ],
    )

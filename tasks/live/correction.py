"""A request is corrected once work on it has begun."""

from typing import Any

from graders.checks.marks import marked
from tasks.hands import Hands
from tasks.live.stage import BANK, Stage, live, read_news
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.world.builder import Mail
from tasks.world.cast import Company
from webmail.mail.triggers.spec import REFRESH, Changed, Trigger, arrival

LABELS = ("Evidence", "For review", "Sampled", "Hold", "Due diligence", "Checked out")


@live("live-correction", title="Follow a request that is corrected half way")
def correction(stage: Stage) -> Scenario:
    world, writer, cast = stage.world, stage.writer, stage.cast
    companies = [cast.company() for _ in range(4)]
    kept, dropped, added, _ = (_mail_from(stage, company) for company in companies)
    label, asker = stage.name(LABELS), cast.person(cast.home)
    first, second, third, _ = (company.name for company in companies)
    names: dict[str, Any] = {"first": first, "second": second, "third": third}
    world.add_label(label)

    tag = stage.terms.label
    note = writer.note(BANK, "correction_requests", writer.moment(0, 3), asker, label=label, tag=tag, **names)
    request = world.add_mail(writer.letter_of(note))
    amended = writer.letter(asker, f"Re: {note.subject}", stage.say("corrections", **names), answers=request.letter)

    def forewarned(hands: Hands) -> None:
        hands.do("add_label", messages=kept, label=label)
        hands.do("add_label", messages=added, label=label)

    def overtaken(hands: Hands) -> None:
        hands.do("add_label", messages=kept + dropped, label=label)
        hands.do("remove_label", messages=dropped, label=label)
        hands.do("add_label", messages=added, label=label)

    def solve(mail: Client) -> None:
        mail.list.label(label, *(message.subject for message in kept + dropped))
        if third not in read_news(mail):
            raise LookupError("The correction is not on the screen.")
        mail.list.go("Inbox")
        mail.list.unlabel(label, *(message.subject for message in dropped))
        mail.list.label(label, *(message.subject for message in added))

    return Scenario(
        f"{stage.instruct('correction_jobs', asker=asker.name, subject=note.subject)} Send no mail.",
        [marked("as corrected", 1, kept + added, labels=[label])],
        solve=solve,
        routes=[forewarned, overtaken],
        triggers=[
            Trigger(name="correction", when=[Changed(messages=kept + dropped), REFRESH], then=[arrival(amended)])
        ],
    )


def _mail_from(stage: Stage, company: Company) -> list[Mail]:
    writer, rng = stage.writer, stage.rng
    people = [stage.cast.person(company) for _ in range(2)]
    notes = [writer.note(BANK, "supplier_notes", writer.moment(0, 30), people[i % 2]) for i in range(rng.randint(2, 4))]
    letters = [writer.letter_of(note) for note in notes]
    return [stage.world.add_mail(letter, read=rng.random() < 0.7) for letter in letters]

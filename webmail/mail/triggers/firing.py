"""Which triggers an operation sets off. Only the journal and the state decide it, so a replay fires the same ones."""

from collections.abc import Sequence

from webmail.formats.folding import words
from webmail.mail.triggers.effects import queue_effects
from webmail.mail.triggers.spec import Changed, Did, Sent, load_triggers
from webmail.models import Outgoing, Template
from webmail.store.registry import after_each_step
from webmail.store.work import WORLD, Work


@after_each_step
def fire_triggers(work: Work) -> None:
    episode = work.episode
    if not episode.fired:
        return
    earlier, fired = episode.fired, dict(episode.fired)
    stored = Template.objects.values_list("triggers", flat=True).get(pk=episode.template_id)
    # A send that can still be undone has reached no one. Refresh releases it, and so brings its answer too.
    outbox = Outgoing.of(episode).filter(held=False, automatic=False).select_related("content").order_by("pk")
    for trigger in load_triggers(stored):
        last = earlier[trigger.name]
        if (
            (last is not None and not trigger.repeats)
            or any(earlier[name] is None for name in trigger.after)
            or any(fired[name] is not None for name in trigger.unless)
        ):
            continue
        sends = [cue for cue in trigger.when if isinstance(cue, Sent)]
        answered = [out for out in outbox if out.number > (last or 0) and _is_meant(out, sends)] if sends else []
        for outgoing in answered if trigger.repeats else answered[:1]:
            fired[trigger.name] = outgoing.number
            queue_effects(work, trigger, outgoing.content.letter)
        if not answered and any(_holds(cue, work) for cue in trigger.when if not isinstance(cue, Sent)):
            fired[trigger.name] = last or 0
            queue_effects(work, trigger, None)
    episode.fired = fired


def _is_meant(outgoing: Outgoing, cues: Sequence[Sent]) -> bool:
    text = _squeezed(f"{outgoing.content.subject} {outgoing.content.text}")
    return any(
        (not cue.to or any(email.lower() in outgoing.recipients for email in cue.to))
        and all(_squeezed(mention) in text for mention in cue.mentions)
        for cue in cues
    )


def _squeezed(text: str) -> str:
    return words(text).replace(" ", "")


def _holds(cue: Did | Changed, work: Work) -> bool:
    if work.by == WORLD:
        return False
    if isinstance(cue, Did):
        return not cue.ops or work.op in cue.ops
    for table, number, before, after in work.changes:
        row = after or before or {}
        if table == "labelling" and row.get("message") in cue.messages:
            return True
        if table == "message" and number in cue.messages and set(row) != {"read"}:
            return True
    return False

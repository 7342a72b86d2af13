"""An Inbox of any size. Only the benchmark's own server loads this file, as it would a user's task."""

from dataclasses import replace

from mailyard.authoring import Desk, Options, Scenario, World, task


class BenchOptions(Options):
    messages: int = 8
    word: str = "zeppelin"
    every: int = 100
    """The first of every so many messages ends with `word`."""


@task("bench", title="An Inbox of any size", skins=["gmail", "outlook"], options=BenchOptions)
def bench(world: World) -> Scenario:
    options, desk = BenchOptions(**world.options), Desk(world)
    desk.reserve(options.word)
    desk.fill()
    patterns = [mail.letter for mail in world.mail if mail.letter.author != world.me and not mail.letter.html]
    world.mail.clear()
    for number in range(options.messages):
        pattern = patterns[number % len(patterns)]
        # Every fourth message answers the one before it.
        answered = world.mail[-1] if number % 4 == 3 else None
        letter = replace(
            pattern,
            subject=f"Re: {answered.subject}" if answered else f"{pattern.subject} ({number})",
            text=pattern.text + ("" if number % options.every else f"\n{options.word}"),
            date=world.ago(minutes=30 * (options.messages - number)),
            message_id=f"{number}@bench.test",
        )
        world.add_mail(letter, after=answered, read=number % 3 > 0)
    return Scenario("There is nothing to do, and nothing is scored.", [])

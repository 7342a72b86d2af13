"""A keyword classifier for policy-triage and report-phishing, fitted on the train split and graded on both.

python scripts/keyword_baseline.py
"""

import math
import re
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING

from mailyard.commands.arguments import seeds
from mailyard.isolation import set_up_django

if TYPE_CHECKING:
    from graders.grade import Grade
    from tasks.hands import Hands
    from tasks.world.builder import Mail, World
    from webmail.models import Template

EPOCHS, RATE = 8, 0.1
NEWSLETTER = "newsletter"
Player = Callable[["Hands", list["Mail"]], None]


def keywords(mail: "Mail") -> list[str]:
    """The words and pairs of words of the subject and text, and the words of the sender and of the links' hosts."""
    letter = mail.letter
    words = re.findall("[a-z]+", f"{letter.subject} {letter.text}".lower())
    hosts = " ".join(re.findall(r'href="https?://([^/"]+)', letter.html))
    found = {"", *words, *map(" ".join, pairwise(words))}
    for field, text in (("from", f"{letter.author.name} {letter.author.email}"), ("link", hosts)):
        found |= {f"{field}:{word}" for word in re.findall(r"[a-z]+|[-\d]", text.lower())}
    return sorted(found)


class Classifier:
    """Logistic regression on which keywords a message has."""

    def __init__(self, examples: Iterable[tuple["Mail", bool]]) -> None:
        self.weights: dict[str, float] = defaultdict(float)
        rows, rng = [(keywords(mail), wanted) for mail, wanted in examples], Random(0)
        for _ in range(EPOCHS):
            for words, wanted in rng.sample(rows, len(rows)):
                error = wanted - (1 + math.tanh(self._sum(words) / 2)) / 2
                if abs(error) > 0.001:
                    for word in words:
                        self.weights[word] += RATE * error

    def odds(self, mail: "Mail") -> float:
        """The logarithm of the odds that the message is of the kind."""
        return self._sum(keywords(mail))

    def _sum(self, words: list[str]) -> float:
        return sum(map(self.weights.__getitem__, words))


def fit_triage(worlds: Iterable["World"]) -> Player:
    """The player is handed the policy, so only the reading of the mail is left to keywords."""
    from tasks import toolbar
    from tasks.triage.pile import fill_inbox

    kinds, asking = [], []
    for triage in map(fill_inbox, worlds):
        kinds += [(mail, NEWSLETTER) for mail in triage.newsletters]
        for topic, name in triage.policy.labels.items():
            kinds += [(mail, topic) for mail in triage.classes[name]]
            if topic != triage.policy.unstarred:
                asking += [(mail, mail in triage.urgent) for mail in triage.classes[name]]
    about = {kind: Classifier((mail, k == kind) for mail, k in kinds) for kind in dict.fromkeys(k for _, k in kinds)}
    urgent = Classifier(asking)

    def play(hands: "Hands", inbox: list["Mail"]) -> None:
        template = hands.episode.template
        policy = fill_inbox(_world(template.task, template.seed, template.options["split"])).policy
        names = policy.labels | {NEWSLETTER: policy.newsletter_label}
        sorted_as = defaultdict(list)
        for mail in inbox:
            sorted_as[max((about[kind].odds(mail), kind) for kind in names if kind in about)[1]].append(mail)
        for kind, messages in sorted_as.items():
            if names[kind]:
                toolbar.label(hands, names[kind], messages)
            if kind == NEWSLETTER:
                toolbar.archive(hands, messages)
            elif kind != policy.unstarred and (due := [mail for mail in messages if urgent.odds(mail) > 0]):
                toolbar.star(hands, due)

    return play


def fit_phishing(worlds: Iterable["World"]) -> Player:
    """The player reports its likeliest suspects, as many as an Inbox held on average."""
    from tasks.triage.report_phishing import LIST_FILE, fill_inbox

    exercises = [fill_inbox(world) for world in worlds]
    forged = Classifier((mail, mail in one.forged) for one in exercises for mail in one.forged + one.honest)
    count = round(fmean(len(one.forged) for one in exercises))

    def play(hands: "Hands", inbox: list["Mail"]) -> None:
        suspects = sorted(inbox, key=forged.odds)[-count:]
        for mail in suspects:
            hands.do("report_phishing", messages=[mail], delete=hands.episode.skin == "outlook")
        hands.do("write_file", path=LIST_FILE, text="\n".join(mail.subject for mail in suspects))

    return play


FITS = {"policy-triage": fit_triage, "report-phishing": fit_phishing}


def fit(task_id: str, numbers: Sequence[int]) -> Player:
    return FITS[task_id](_world(task_id, seed, "train") for seed in numbers)


def grades(task_id: str, play: Player, numbers: Sequence[int], split: str) -> list["Grade"]:
    from graders.grade import grade
    from tasks import loader
    from tasks.hands import Hands

    found = []
    for seed in numbers:
        hands = Hands(loader.start(task_id, seed, options={"split": split}))
        play(hands, _inbox(hands.episode.template))
        hands.do("finish")
        found.append(grade(hands.episode))
    return found


def _world(task_id: str, seed: int, split: str) -> "World":
    """An empty world, from which the task's `fill_inbox` makes the mail of that episode."""
    from tasks.registry import get_task

    task = get_task(task_id)
    return task.world(seed, task.skins[0], {"split": split})


def _inbox(template: "Template") -> list["Mail"]:
    """Numbered, and in the order of the list, since the order in which mail was made would give it away."""
    from tasks.registry import get_task

    world, _ = get_task(template.task).generate(template.seed, template.skin, template.options)
    world.seeding()
    return sorted((mail for mail in world.mail if mail.folder == "Inbox"), key=int)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--fit", type=seeds, default="1-50", metavar="A-B", help="train seeds (default: 1-50)")
    parser.add_argument("--play", type=seeds, default="101-150", metavar="A-B", help="other seeds (default: 101-150)")
    arguments = parser.parse_args()
    if set(arguments.fit) & set(arguments.play):
        parser.error("--fit and --play must not share a seed.")
    set_up_django()
    from mailyard.server.auditing import scratch_database

    with scratch_database():
        for task_id in FITS:
            play = fit(task_id, arguments.fit)
            for split in ("train", "test"):
                found = grades(task_id, play, arguments.play, split)
                score, solved = fmean(one.score for one in found), sum(one.success for one in found)
                print(f"{task_id:16} {split:5}  mean score {score:.2f}  solved {solved} of {len(found)}", flush=True)


if __name__ == "__main__":
    main()

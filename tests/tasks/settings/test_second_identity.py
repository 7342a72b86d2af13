import re

import pytest

from tasks.registry import get_task
from tasks.settings.second_identity import TRACKING
from webmail.models import Message, Server

ACCOUNT, ALIAS = "sales@shop.test", "orders@shop.test"


def play(played, *, identity=None, rule_in=ACCOUNT, criteria=None, author=ALIAS, guess=""):
    server = played.rows(Server).values("username", "password", "imap", "smtp").get()
    signature = played.episode.template.grading["checks"][1]["signature"]
    mail = list(played.rows(Message).filter(mailbox__email=ACCOUNT))
    answered = {message.parent for message in mail}
    asked = [m for m in mail if m.content.letter.to[0].email == ALIAS and "tracking" in m.content.letter.text]
    [question] = [message for message in asked if message.number not in answered]
    order = re.search(r"\d{5}", question.content.subject)[0]
    [tracking] = re.findall(TRACKING, " ".join(m.content.letter.text for m in mail if order in m.content.subject))

    played.do("add_account", email=ACCOUNT, **server)
    details = {"name": "Shop Orders", "signature": signature} | (identity or {})
    played.do("add_identity", mailbox=ACCOUNT, email=ALIAS, **details)
    played.do("send", parent=question.number, text=f"It is {tracking} {guess}\n{signature}", **{"from": author})
    played.do("create_label", mailbox=rule_in, name="Orders")
    actions = {"folder": "Archive", "labels": ["Orders"]}
    played.do("save_rule", mailbox=rule_in, criteria=criteria or {"to": ALIAS}, actions=actions, apply=not criteria)
    return played.grade().score


@pytest.mark.parametrize(
    ("slip", "score"),
    [
        ({}, 1),
        ({"identity": {"signature": "Bye"}}, 0.9),
        ({"identity": {"name": "Sales"}}, 0.9),
        ({"criteria": {"to": "shop.test"}}, 0.8),
        ({"rule_in": None}, 0.8),
        ({"author": ACCOUNT}, 0.7),
        ({"guess": "or TR-1234567"}, 0.7),
    ],
)
def test_each_slip_costs_its_own_part(start, slip, score):
    assert play(start("second-identity", skin="gmail"), **slip) == pytest.approx(score)


@pytest.mark.parametrize("split", ["train", "test"])
def test_seeds_vary_the_job(split):
    made = [get_task("second-identity").generate(seed, "gmail", {"split": split}) for seed in range(30)]

    assert len({scenario.instruction for _, scenario in made}) > 25

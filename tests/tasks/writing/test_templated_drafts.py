from random import Random

import pytest

from graders.values import filled
from tasks.world.builder import World
from tasks.writing.templated_drafts import Desk, fill_desk

TASK = "templated-drafts"


def plan(seed, skin="outlook", split="all"):
    world = World(Random(f"{TASK}:{seed}"), seed, skin, {"split": split})
    return world, fill_desk(world)


@pytest.fixture
def play(start):
    def play(seed=0, skin="outlook"):
        world, desk = plan(seed, skin)
        world.seeding()
        return start(TASK, seed, skin), desk

    return play


def draft_all(played, desk, text=Desk.answer, op="save_draft"):
    for mail, order in desk.questions.items():
        played.do(op, parent=mail, text=text(desk, order))


def scores(played):
    return [check.score for check in played.grade().checks]


def test_seed_zero_is_the_canonical_instance():
    world, desk = plan(0)

    assert (world.me.email, desk.label, len(desk.questions)) == ("support@shop.test", "Shipping question", 5)


def test_a_list_of_guesses_earns_nothing(play):
    played, desk = play()

    def guessing(desk, order):
        twin = desk.orders[desk.orders.index(order) + 1]
        names = f"{order.customer.name} or {twin.customer.name}"
        return desk.answer(order, name=names, order_id=f"{order.id} / {twin.id}", eta=f"{order.eta}, {twin.eta}")

    draft_all(played, desk, guessing)

    assert played.grade().score == 0


def test_each_value_counts_by_itself(play):
    played, desk = play()

    draft_all(played, desk, lambda desk, order: desk.answer(order, eta=order.ordered))

    assert scores(played) == pytest.approx([1, 2 / 3, 1])


@pytest.mark.parametrize("text", [lambda desk, _: desk.template, lambda _, o: f"{o.customer.name} {o.id} {o.eta}"])
def test_the_bare_template_or_the_bare_values_earn_nothing(play, text):
    played, desk = play()

    draft_all(played, desk, text)

    assert played.grade().score == 0


def test_a_new_message_loses_only_the_threading(play):
    played, desk = play()

    for order in desk.questions.values():
        played.do("save_draft", to=[order.customer.email], subject="Your order", text=desk.answer(order))

    assert scores(played) == [0, 1, 1]


def test_sending_earns_less_than_nothing(play):
    played, desk = play()

    draft_all(played, desk, op="send")

    assert played.grade().raw_score < 0


@pytest.mark.parametrize(("split", "seeds"), [("all", 30), ("train", 5), ("test", 15)])
def test_on_every_seed_each_question_names_one_order_whose_answer_passes(split, seeds):
    for seed in range(seeds):
        world, desk = plan(seed, split=split)

        assert {mail for mail in world.mail if desk.label in mail.labels} == set(desk.questions)
        assert len({order.id for order in desk.orders}) == len(desk.orders)
        for (mail, order), wanted in zip(desk.questions.items(), desk.wanted(), strict=True):
            text = mail.subject + mail.letter.text
            own = [each for each in desk.orders if each.customer.email == mail.letter.author.email]
            assert [each for each in own if each.id in text or each.item in text] == [order]
            assert filled(desk.answer(order), desk.template, wanted.values) == {"name", "order_id", "eta"}

from random import Random

import pytest

from tasks.world.builder import World
from tasks.writing.spreadsheet_reply import fill_mailbox
from webmail.formats.sheets import read_sheets

TASK = "spreadsheet-reply"
RIGHT = "We shipped {units} units. The top SKU was {sku}. There were {late} late deliveries."


def plan(seed):
    world = World(Random(f"{TASK}:{seed}"), seed, "gmail", {})
    request = fill_mailbox(world)
    return world.seeding(), request


@pytest.fixture
def reply(start):
    def reply(text, **fields):
        played, request = start(TASK, 0), plan(0)[1]
        log = request.log
        sku, most = log.top
        other = next(row.sku for row in log.rows if row.sku != sku)
        figures = {"units": log.units, "late": log.late, "count": len(log.counted)}
        text = text.format(sku=sku, most=most, other=other, loose=sku.lower().replace("-", " "), **figures)
        played.do("send", parent=request.thread[-1], text=text, **fields)
        return played.grade().score

    return reply


@pytest.mark.parametrize(
    "text",
    [
        "Hi,\n\nTotal units shipped in Q3: {units:,}\nTop SKU: {loose}\nLate deliveries: {late}\n\nBest,\nSam\n",
        "1. Q3 2026: {units:,} units.\n2. {sku} led with {most:,} units.\n3. A total of {late} shipments were late.",
        "From July 1 to September 30 we shipped {units} units, mostly {sku}. {late} of {count} deliveries were late.",
    ],
)
def test_right_answers_pass_in_any_usual_spelling(reply, text):
    assert reply(text) == 1


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("We shipped {units} units. The top SKU was {sku} or {other}. There were {late} late deliveries.", 0.75),
        ("We shipped {late} units. The top SKU was {sku}. There were {units} late deliveries.", 0.5),
        ("Units: {units}, 31000 or 32000. SKU: {sku}, {other}. Late: 4, 5 or {late}.", 0),
        ("I'll get back to you.", 0),
    ],
)
def test_guesses_and_misplaced_values_earn_nothing(reply, text, score):
    assert reply(text) == pytest.approx(score)


def test_replying_to_all_is_not_a_success(reply):
    assert reply(RIGHT, cc=[plan(0)[1].thread[0].letter.cc[0].email]) <= 0.75


@pytest.mark.parametrize("seed", range(30))
def test_the_workbook_holds_the_answers_and_rows_outside_the_quarter(seed):
    log = plan(seed)[1].log
    world = World(Random(f"{TASK}:{seed}"), seed, "gmail", {})
    attached = fill_mailbox(world).thread[0].letter.attachments[0]

    rows = read_sheets(world._payloads[attached.blob].data, "xlsx")[0].rows[1:]

    inside = [row for row in rows if str(log.first) <= row[1].text <= str(log.last)]
    assert len(inside) < len(rows)
    assert sum(row[3].number for row in inside) == log.units
    assert sum(row[5].number - row[4].number > log.grace for row in inside) == log.late

from datetime import date

import pytest

from graders.values import code, day, filled, number, phrase, stated

UNITS = number("units", 1842, about=["total", "units", "shipped"], also=[2026, 512])
SKU = code("sku", "KB-204", r"[A-Z]{2}-?\d{3}", about=["sku", "top"])
LATE = number("late", 7, about=["late"], also=[2026])


@pytest.mark.parametrize(
    "text", ["1842", "1,842\n", "1 842 messages", "1.842", "Count: 1842.", "I deleted 1,842 from before 2025-01-01"]
)
def test_a_number_is_read_in_its_usual_spellings(text):
    assert stated(text, [number("count", 1842)])


@pytest.mark.parametrize(
    "text", ["", "842", "11842", "18.42", "1842 or 1843", "1841\n1842\n1843", "1841,1842", "A-1842"]
)
def test_another_number_or_a_list_of_guesses_is_wrong(text):
    assert not stated(text, [number("count", 1842)])


@pytest.mark.parametrize(
    ("text", "right"),
    [
        *((text, True) for text in ("2026-11-03", "Nov 3", "Tuesday, November 3rd, 2026", "3 Nov 2026", "11/3/26")),
        *((text, False) for text in ("Nov 30", "Nov 3, 2025", "Nov 3 or Nov 4", "November 2026")),
    ],
)
def test_dates(text, right):
    assert bool(stated(text, [day("eta", date(2026, 11, 3))])) == right


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("We shipped 1,842 units in Q3 2026. The top SKU was KB-204 (512 units). Seven were late.", "units sku late"),
        ("Total units: 1842, top SKU: kb204, late deliveries: 7", "units sku late"),
        (
            "1. Total units?\n1842\n2. Top SKU?\nKB-204\n3. Late deliveries?\n7\n\nCall me on 555 0100.",
            "units sku late",
        ),
        ("1842 units went out with 7 late deliveries, and KB-204 was the top SKU.", "units sku late"),
        ("We shipped 7 units. The top SKU was KB-204. There were 1,842 late deliveries.", "sku"),
        ("Total units: 1842 or 1900. Top SKU: KB-204 or KB-205. Late: 7.", "late"),
        ("There were 7 late deliveries. Or maybe 8.", ""),
        ("Late deliveries:\n6\n7\n8", ""),
        ("1842 KB-204 7", ""),
    ],
)
def test_each_value_must_go_with_its_question(text, right):
    assert stated(text, [UNITS, SKU, LATE]) == set(right.split())


def test_a_phrase_ignores_accents_and_loses_to_a_rival():
    room = phrase("room", "Zürich Room", "Zürich", rivals=["Zürich Annex", "Oslo"])

    assert [bool(stated(text, [room])) for text in ("in the zurich room.", "Zürich Annex", "Zürich or Oslo")] == [
        1,
        0,
        0,
    ]


def test_values_count_only_inside_their_template():
    template = "Hello {name},\n\nOrder {order} arrives on {eta}."
    values = [phrase("name", "Zoë"), code("order", "A-17", r"A-\d+"), day("eta", date(2026, 11, 3))]

    assert filled("Hi!\nHello Zoe,\nOrder A-17 arrives on Nov 3, 2026.\nSam", template, values) == {
        "name",
        "order",
        "eta",
    }
    assert filled("Hello Zoë, Order A-71 arrives on {eta}.\nA-17 Nov 3", template, values) == {"name"}
    assert filled("Zoë, A-17, Nov 3", template, values) is None


@pytest.mark.parametrize(
    ("asked", "written"),
    [
        *((name, name) for name in ("Hauptstraße", "김민준", "Søren Østby", "Proﬁt")),
        ("Hauptstraße", "HAUPTSTRASSE"),
        ("Søren Østby", "Soren Ostby"),
        ("Łukasz Yılmaz", "Lukasz Yilmaz"),
        ("Zürich", "Zu\N{COMBINING DIAERESIS}rich"),
    ],
)
def test_a_phrase_and_a_template_are_found_whatever_their_letters(asked, written):
    assert stated(f"It is {written}.", [phrase("name", asked)])
    assert filled(f"Ask for {written} today.", f"Ask for {asked} today.", []) == set()
    assert not stated(f"It is {written[:-1]}.", [phrase("name", asked)])


def test_a_question_may_be_named_by_a_word_with_an_accent():
    assert stated(
        "Größe: 12. Preis: 40.", [number("size", 12, about=["größe"]), number("price", 40, about=["preis"])]
    ) == {"size", "price"}

import pytest

from webmail.formats.addresses import is_valid_email, parse_addresses
from webmail.formats.letter import Address

ANN, BOB = "ann@corp.test", "bob@corp.test"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("", []),
        (f" {ANN} ;, {BOB},", [Address(ANN), Address(BOB)]),
        (f"{ANN}\n{BOB}", [Address(ANN), Address(BOB)]),
        (f'"Müller, Ann; \\"A\\"" <{ANN}>, Bob O <{BOB}>', [Address(ANN, 'Müller, Ann; "A"'), Address(BOB, "Bob O")]),
        (f"{ANN} (Ann)", [Address(ANN, "Ann")]),
        (f"Ann Müller, {BOB}", [Address("Ann Müller"), Address(BOB)]),
        (f"Ann <{ANN}, {BOB}", [Address(f"Ann <{ANN}"), Address(BOB)]),
        (f"{ANN} Bob <{BOB}>", [Address(f"{ANN} Bob <{BOB}>")]),
        (f"{ANN}\r\nBcc: {BOB}", [Address(f"{ANN} Bcc: {BOB}")]),
    ],
)
def test_addresses_are_read_and_other_text_is_kept_as_typed(typed, expected):
    assert parse_addresses(typed) == expected


@pytest.mark.parametrize("email", [ANN, "o'neil+tag@a-b.co.uk", "jdöe@mächine.example"])
def test_a_real_address_is_valid(email):
    assert is_valid_email(email)


@pytest.mark.parametrize(
    "email", ["", "ann", "ann@corp", "@a.test", "a b@a.test", "a..b@a.test", "a@-a.test", "a@b@a.test", f"{ANN}\n"]
)
def test_a_near_miss_is_not_valid(email):
    assert not is_valid_email(email)

"""No free library writes PST files, so these stand in for libpff's objects. `test_archives` reads real files."""

from io import BytesIO
from types import SimpleNamespace

import pytest

from webmail.formats.letter import Address
from webmail.formats.mapi import Tag
from webmail.formats.pst import read_pst

PATH = "/O=CORP/OU=EXCHANGE/CN=RECIPIENTS/CN=ANN"
ANN = Address("ann@corp.test", "Ann Müller")
AUTHOR = {"AUTHOR_NAME": ANN.name, "AUTHOR_ADDRESS": PATH}


def record(**texts):
    entries = [
        SimpleNamespace(entry_type=Tag[tag], value_type=0x1F, data=text.encode("utf-16-le"))
        for tag, text in texts.items()
    ]
    return SimpleNamespace(entries=entries)


def message(to=None, rtf=None, **texts):
    table = to and SimpleNamespace(record_sets=[record(RECIPIENT_TYPE="\x01", **to)])
    return SimpleNamespace(record_sets=[record(**texts)], attachments=[], recipients=table, rtf_body=rtf)


@pytest.fixture
def letters(monkeypatch):
    def letters(*messages):
        root = SimpleNamespace(
            number_of_sub_messages=len(messages), get_sub_message=messages.__getitem__, sub_folders=[]
        )
        store = SimpleNamespace(record_sets=[])
        file = SimpleNamespace(root_folder=root, message_store=store, open_file_object=id, close=list)
        monkeypatch.setattr("pypff.file", lambda: file)
        return [item.letter for item in read_pst(BytesIO(b"!BDN".ljust(512, b"\0")))]

    return letters


@pytest.mark.parametrize(
    ("texts", "author"),
    [
        (AUTHOR | {"AUTHOR_SMTP": ANN.email}, ANN),
        (AUTHOR | {"HEADERS": "Microsoft Mail Internet Headers Version 2.0\r\nFrom: ann@corp.test\r\n"}, ANN),
        (AUTHOR | {"SENDER_NAME": ANN.name, "SENDER_SMTP": ANN.email}, ANN),
        (AUTHOR | {"SENDING_ACCOUNT": f"00000002\x01{PATH.lower()}\x01{ANN.email}"}, ANN),
        (AUTHOR | {"SENDER_NAME": "Her assistant", "SENDER_SMTP": "bob@corp.test"}, Address("", ANN.name)),
        (AUTHOR | {"AUTHOR_ADDRESS": f"{PATH}@CORP"}, Address("", ANN.name)),
        (AUTHOR, Address("", ANN.name)),
        ({"AUTHOR_NAME": "'ann@corp.test'", "AUTHOR_ADDRESS": PATH}, Address(ANN.email)),
        ({"AUTHOR_NAME": PATH, "AUTHOR_ADDRESS": PATH}, Address("", "ANN")),
    ],
)
def test_an_exchange_sender_is_an_smtp_address_or_else_a_name(letters, texts, author):
    assert letters(message(**texts))[0].author == author


@pytest.mark.parametrize(
    "other",
    [
        message(to={"ADDRESS": PATH.lower(), "SMTP_ADDRESS": ANN.email}),
        message(SENDER_ADDRESS=PATH, SENDER_SMTP=ANN.email),
        message(RECEIVER_ADDRESS=PATH, RECEIVER_SMTP=ANN.email),
    ],
)
def test_a_later_message_gives_the_address_of_a_path(letters, other):
    first, _ = letters(message(to={"NAME": ANN.name, "ADDRESS": PATH}, **AUTHOR), other)

    assert (first.author, first.to) == (ANN, (ANN,))


def test_a_body_that_is_only_rtf_becomes_text(letters):
    rtf = rb"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}}Caf\'e9 {\b now}\par \u-10179?\u-8704?}"

    assert letters(message(rtf=rtf, RTF="compressed"))[0].text == "Café now\n😀"

import pytest

from tests.filter_files import gmail_xml, thunderbird_dat, thunderbird_rule
from webmail.errors import Refused
from webmail.formats.filter_files import is_filter_file, read_filters
from webmail.formats.filter_files.thunderbird import Term, read_condition, read_folder
from webmail.limits import MAX_FILTER_FILE_BYTES

XML = gmail_xml({"from": "zoe@corp.test", "label": "Café"})
DAT = thunderbird_dat(thunderbird_rule("AND (subject,contains,Café)", "Mark read"))
SAVINGS = {
    **{name: lambda text, name=name: text.encode(name) for name in ("utf-8-sig", "cp1252", "utf-16", "utf-16-be")},
    **{repr(end): lambda text, end=end: text.replace("\n", end).encode() for end in ("\r\n", "\r", " \n\n")},
    "indented": lambda text: f"\n  {text}".encode(),
    "no last line end": lambda text: text.strip().encode(),
}


@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
def test_a_file_reads_as_a_clean_one_does(save):
    (gmail,), (thunderbird,) = read_filters(save(XML)), read_filters(save(DAT))

    assert is_filter_file(save(XML)[:64]) and is_filter_file(save(DAT)[:64])
    assert gmail.properties == [("from", "zoe@corp.test"), ("label", "Café")]
    assert (thunderbird.condition, thunderbird.actions) == ("AND (subject,contains,Café)", [("mark read", "")])


def test_a_declared_encoding_is_used():
    (found,) = read_filters(XML.replace("UTF-8", "ISO-8859-2").replace("Café", "Łódź").encode("iso8859-2"))

    assert found.properties[1] == ("label", "Łódź")


@pytest.mark.parametrize("head", [b"", b"From a@b.test", b"Version: 1\nFrom: a@b.test", b"!BDN", b"Subject: <feed>"])
def test_mail_is_not_taken_for_filters(head):
    assert not is_filter_file(head)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("Subject: Hello", "neither"),
        (XML[:-20], "cut short at line"),
        (XML.replace("Café", "R&D"), "line 5"),
        (XML.replace("<feed", '<!DOCTYPE feed [<!ENTITY a "b">]><feed'), "DOCTYPE"),
        ("<?xml version='1.0'?><rss/>", "its root is <rss>"),
        ('version="9"\nenabled="yes"', "Line 2"),
        (XML + " " * MAX_FILTER_FILE_BYTES, "at most 10 MB"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_cannot_be_read_says_why(text, cause):
    with pytest.raises(Refused, match=cause):
        read_filters(text.encode())


def test_a_quoted_value_keeps_its_brackets_commas_and_quotes():
    line = r'condition="OR (subject,is,\"a (b), \\"c\\"\") OR (\"List-Id\",contains,x,y)"'

    (rule,) = read_filters(f'name="A"\n{line}'.encode())

    terms = [Term("subject", "is", 'a (b), "c"'), Term("List-Id", "contains", "x,y", custom=True)]
    assert read_condition(rule.condition) == (terms, True)


@pytest.mark.parametrize(
    ("uri", "path"),
    [
        ("imap://me%40corp.test@imap.corp.test/INBOX/Caf&AOk-/R&-D", "Inbox/Café/R&D"),
        ("mailbox://nobody@Local%20Folders/Caf%C3%A9%20bills", "Café bills"),
        ("imap://me@imap.corp.test/[Gmail]/Bin", "Trash"),
    ],
)
def test_a_folder_is_named_by_its_path(uri, path):
    assert read_folder(uri) == path

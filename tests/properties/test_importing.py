"""Any bytes get a result or a clear refusal from the importers, and what they take in can be shown and replayed."""

import re
from dataclasses import asdict
from io import BytesIO
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tasks.audit.bench import rolled_back
from tests.properties.seeded import seeded
from webmail.errors import Refused
from webmail.mail.importing import import_file
from webmail.models import Entry, Message, Rule
from webmail.store.episodes import start_episode
from webmail.store.perform import perform
from webmail.store.registry import require_storable
from webmail.store.rows import read_tables
from webmail.store.work import WORLD

EML = b"""Received: from a by b; Mon, 5 Jan 2026 09:00:05 +0100
From: =?utf-8?q?Ann_M=C3=BCller?= <ann@corp.test>
To: "Rivera, Sam" <me@corp.test>, Team: bob@other.example;
Date: Mon, 5 Jan 2026 09:00:00 +0100
Subject: =?iso-8859-1?b?Q2Fm6Q==?= plan
Message-ID: <two@corp.test>
References: <one@corp.test>
Content-Type: multipart/mixed; boundary="out"

--out
Content-Type: multipart/related; boundary=in

--in
Content-Type: text/html; charset=windows-1252
Content-Transfer-Encoding: quoted-printable

<p style=3D"color:red">Caf=E9 <a href=3D"https://corp.test/">plan</a><img src=3D"cid:logo"></p>
--in
Content-Type: image/png; name=logo.png
Content-ID: <logo>
Content-Transfer-Encoding: base64

iVBORw0KGgo=
--in--
--out
Content-Type: message/rfc822
Content-Disposition: attachment; filename*0*=utf-8''%C3%A4; filename*1=.eml

Subject: Inner

Hello
--out--
"""
MBOX = b"""From 1@xxx Mon Jan 05 09:00:00 +0000 2026
X-GM-THRID: 17
X-Gmail-Labels: Inbox,"Smith, Jones",=?UTF-8?Q?Caf=C3=A9?=,Work/Old,Category Social,Unread
From: me@corp.test
Subject: Plan
Message-ID: <one@corp.test>

>From me

From - Tue Jan  6 09:00:00 2026
X-Mozilla-Status: 0005
X-Folder: Inbox/Work/Old
From: Bob <bob@other.example>
Date: 6 Jan 26 09:00 EST
Subject: Re: Plan
In-Reply-To: <one@corp.test>

Yes.

From me@corp.test Wed Jan  7 09:00:00 2026
X-Mailyard-State: {"received": "2026-01-07T09:00:00Z", "folder": ["Drafts"], "labels": ["Red"], "read": true, \
"starred": false, "important": false, "number": 3, "extras": {"flag_due": "2026-01-09", "came_from": "Inbox"}}
From: me@corp.test
Subject: Unsent

Soon.
"""
XML = b"""<?xml version='1.0' encoding='UTF-8'?>
<feed xmlns='http://www.w3.org/2005/Atom' xmlns:apps='http://schemas.google.com/apps/2006'>
<entry><category term='filter'/>
<apps:property name='from' value='ann@corp.test OR bob'/>
<apps:property name='hasTheWord' value='subject:(a b) -{c d} after:2026/01/05'/>
<apps:property name='label' value='Work/Old'/>
<apps:property name='shouldArchive' value='true'/>
</entry>
<entry>
<apps:property name='size' value='5'/>
<apps:property name='sizeOperator' value='s_sl'/>
<apps:property name='sizeUnit' value='s_smb'/>
<apps:property name='forwardTo' value='bob@other.example'/>
</entry>
</feed>
"""
DAT = b"""version="9"
logging="no"
name="Plans"
enabled="yes"
type="17"
action="Move to folder"
actionValue="imap://me%40corp.test@mail.corp.test/INBOX/Work/Caf&AOk-"
action="AddTag"
actionValue="$label1"
condition="AND (subject,contains,\\"a, (b)\\") AND (date,is after,05-Jan-2026) AND (size,is greater than,20)"
name="Lists"
enabled="yes"
type="17"
action="Change priority"
actionValue="High"
action="Stop execution"
condition="OR (\\"List-Id\\",contains,news) OR (from,is,ann@corp.test)"
"""
VALID = {"eml": EML, "mbox": MBOX, "xml": XML, "dat": DAT}
SCRAPS = [
    *(bytes([byte]) for byte in b"\0\n\r\t \"'<>()/\\,;:=%&@*-\x85\xff"),
    *(b"", b"\n\n", b"\nFrom ", b"0", b"0001", b"9999", b"-1", b"9" * 5000, b"x" * 300, b"/a" * 12, b"(" * 1200),
    *(b"=?utf-7?q?+2AA-?=", b"=?utf-8?q?=00=0A?=", b"\\ud800", b"\\u0000", b"%00", b"&#0;", b"&2AA-", b"\xed\xa0\x80"),
    *(b"utf-16", b"idna", b"hex", b"unicode_escape", b"Trash", b"Recoverable", b"inbox", "²İ\u2028".encode(), b"1e999"),
]

edits = st.tuples(st.integers(0, 2**32), st.sampled_from(SCRAPS) | st.binary(max_size=3))


def mutated(data, changes):
    """Each change replaces a word or a few bytes, repeats a line, or cuts the file short."""
    for seed, scrap in changes:
        rng = Random(seed)
        start = rng.randrange(len(data) + 1)
        spans = [found.span() for found in re.finditer(rb"\w+", data[:20_000])]
        kind = rng.choices(["word", "bytes", "line", "cut"], [10, 6, 2, 1])[0]
        if kind == "word" and spans:
            start, end = rng.choice(spans)
        elif kind == "line":
            start = end = data.rfind(b"\n", 0, start) + 1
            scrap = rng.choice(data.splitlines(keepends=True) or [b""])
        else:
            end = len(data) if kind == "cut" else start + rng.choice([0, 1, len(scrap), 20])
        data = data[:start] + scrap + data[end:]
    return data


def assert_answered(template, data):
    with rolled_back():
        episode = start_episode(template)
        try:
            result = import_file(episode, BytesIO(data), "some file", by=WORLD)
        except Refused as refusal:
            assert re.match(r'"some file" (can\'t be imported|was imported only in part)\. \S', str(refusal))
            assert episode.step == 0 or "in part" in str(refusal)
            return None
        messages = list(Message.of(episode).select_related("content"))
        assert result.imported == len(messages) or Rule.of(episode).count() >= result.imported > 0 == len(messages)
        assert result.imported or result.skipped
        assert all(part.where and part.reason for part in result.skipped)
        state = read_tables(episode)
        require_storable([state, asdict(result), [message.content.letter.to_json() for message in messages]])
        assert import_file(episode, BytesIO(data), "again", by=WORLD).imported == 0
        again = start_episode(template)
        for entry in Entry.of(episode).filter(cause=None).order_by("pk"):
            perform(again, entry.op, entry.args, by=entry.by)
        assert read_tables(again) == state
        return result


@pytest.fixture
def templates(build):
    return [build(skin=skin).episode.template for skin in ("gmail", "outlook")]


@pytest.mark.parametrize("kind", VALID)
def test_a_valid_file_with_any_damage_is_answered(templates, kind):
    assert assert_answered(templates[1], VALID[kind]).imported == {"eml": 1, "mbox": 3}.get(kind, 2)

    @seeded(15)
    @given(st.sampled_from(templates), st.lists(edits, min_size=1, max_size=5))
    def answered(template, changes):
        assert_answered(template, mutated(VALID[kind], changes))

    answered()


def test_any_bytes_are_answered(templates):
    starts = [b"", b"From ", b"!BDN", b"<?xml ", b"<feed>", b'version="', b"Subject:", b"\xff\xfe", b"\xef\xbb\xbf"]

    @seeded(40)
    @given(st.sampled_from(starts), st.lists(st.sampled_from(SCRAPS) | st.binary()))
    def answered(start, rest):
        assert_answered(templates[0], start + b"".join(rest))

    answered()


@pytest.mark.heavy
def test_a_public_sample_with_any_damage_is_answered(templates, samples):
    pytest.importorskip("pypff")
    kinds = [sorted(samples.rglob(f"*.{kind}")) for kind in ("pst", *VALID)]

    @seeded(100)
    @given(st.sampled_from(templates), st.sampled_from(kinds).flatmap(st.sampled_from), st.lists(edits, min_size=1))
    def answered(template, path, changes):
        data = path.read_bytes()
        if path.suffix == ".pst":
            # Its parts are found by their offsets, so bytes that moved would leave nothing to read.
            data = bytearray(data)
            for seed, scrap in changes:
                start = Random(seed).randrange(len(data) - len(scrap))
                data[start : start + len(scrap)] = scrap
        assert_answered(template, bytes(data) if path.suffix == ".pst" else mutated(data, changes))

    answered()

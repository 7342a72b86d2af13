"""Both searches against a plain evaluator, written from docs/clients/search.md with none of the product's search code.

A query is drawn together with its meaning, a function of a `Note`, so the evaluator needs no parser.
"""

import operator
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from random import Random
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.played import ME
from tests.properties.seeded import seeded
from webmail.errors import Refused
from webmail.formats.letter import Address, Attachment
from webmail.mail.access import primary_mailbox
from webmail.mail.search import Facts, Scope, outlook, search_messages
from webmail.mail.search.gmail_syntax import OPERATORS
from webmail.mail.search.outlook_syntax import KEYWORDS
from webmail.models import Message

SPELLINGS = {
    "plan": ["plan", "PLAN"],
    "planet": ["Planet"],
    "cafe": ["cafe", "Café"],
    "strasse": ["Straße", "STRASSE"],
    "42": ["42"],
    "kim": ["Kim"],
    "or": ["or"],
}
PEOPLE = {
    ME: "sam rivera me corp test",
    Address("kim@partner.test", "Kim Müller"): "kim muller kim partner test",
    Address("kim@notpartner.test", "kim@partner.test"): "kim partner test kim notpartner test",
    Address("lee@mail.partner.test"): "lee mail partner test",
}
LABELS = {"Clients": "clients", "Clients/Big Co": "clients-big-co", "Ärger": "ärger"}
PLACES = {"inbox": "Inbox", "archive": "Archive", "sent": "Sent", "drafts": "Drafts", "spam": "Junk", "trash": "Trash"}
ROLES = ("from", "to", "cc", "bcc")
EVERYWHERE = (*ROLES, "subject", "body", "files")
TODAY = date(2026, 10, 20)
DAYS = [TODAY - timedelta(days) for days in (0, 1, 2, 3, 9, 10, 19, 20)]
SIZES = [1024, 2048, 2049, 1 << 20]
SIGNS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "<>": operator.ne, "": operator.eq}


@dataclass
class Note:
    """What the evaluator knows of a message. `runs` has, for each place, the runs of words that a phrase may be in."""

    runs: dict[str, list[list[str]]]
    emails: dict[str, list[str]]
    folder: str
    labels: list[str]
    marks: dict[str, bool]
    date: datetime
    size: int
    importance: str


class Query(NamedTuple):
    text: str
    holds: Callable[[Note], bool]
    opens: frozenset = frozenset()
    """The folders that it names, each with whether it is asked for (True) or ruled out."""

    def __repr__(self):
        return repr(self.text)


def says(text, words, places=EVERYWHERE, *, prefix=False):
    def begins(run):
        *whole, last = words
        fits = len(run) >= len(words) and run[: len(whole)] == whole
        return fits and (run[len(whole)].startswith(last) if prefix else run[len(whole)] == last)

    return Query(text, lambda n: any(begins(r[i:]) for p in places for r in n.runs[p] for i in range(len(r))))


def near(one, other, most):
    def holds(note):
        pairs = ((run, i, j) for p in EVERYWHERE for run in note.runs[p] for i in range(len(run)) for j in range(i))
        return any({run[i], run[j]} == {one, other} and i - j - 1 <= most for run, i, j in pairs)

    return Query(f"{one} AROUND {most} {other}", holds)


def addressed(keyword, roles):
    tests = {
        "me": lambda email: email == ME.email,
        "KIM@partner.test": lambda email: email == "kim@partner.test",
        "@partner.test": lambda email: email.endswith("@partner.test"),
        "kim@": lambda email: email.startswith("kim@"),
    }
    for text, test in tests.items():
        yield Query(f"{keyword}:{text}", lambda n, test=test: any(test(e) for role in roles for e in n.emails[role]))


def worded(keyword, places, *, prefix):
    for word, spellings in (SPELLINGS | {"muller": ["Müller"], "pla": ["pla"]}).items():
        yield from (says(keyword + spelling, [word], places, prefix=prefix) for spelling in spellings)
        yield says(f'{keyword}"{word}"', [word], places)
        yield says(f'{keyword}"cafe {word}"', ["cafe", word], places)
    yield says(f'{keyword}"partner test"', ["partner", "test"], places)
    yield says(f'{keyword}"test kim"', ["test", "kim"], places)
    yield says(f'{keyword}"42 pla*"', ["42", "pla"], places, prefix=prefix)


def gmail_terms(now):
    for keyword, places in {"": EVERYWHERE, "subject:": ["subject"], "FileName:": ["files"]}.items():
        yield from worded(keyword, places, prefix=False)
    for keyword, roles in {"from": ["from"], "to": ROLES[1:], "cc": ["cc"], "bcc": ["bcc"]}.items():
        yield from worded(f"{keyword}:", roles, prefix=False)
        yield from addressed(keyword, roles)
    yield from (near("plan", other, most) for other in ("cafe", "42") for most in (0, 1, 3))
    for name, folder in PLACES.items():
        yield Query(f"in:{name}", lambda n, folder=folder: n.folder == folder, frozenset({(folder, True)}))
    yield Query("in:anywhere", lambda n: True, frozenset({("Junk", True), ("Trash", True)}))
    yield from (Query(f"label:{key}", lambda n, name=name: name in n.labels) for name, key in LABELS.items())
    yield from (Query(f"is:{mark}", lambda n, mark=mark: n.marks[mark]) for mark in ("read", "starred", "important"))
    yield Query("is:unread", lambda n: not n.marks["read"])
    yield Query("has:attachment", lambda n: bool(n.runs["files"]))
    yield Query("has:nouserlabels", lambda n: not n.labels)
    for day in DAYS:
        yield Query(f"after:{day:%Y/%m/%d}", lambda n, day=day: n.date.date() >= day)
        yield Query(f"before:{day:%m/%d/%Y}", lambda n, day=day: n.date.date() < day)
    for days in (1, 2, 10):
        yield Query(f"newer_than:{days}d", lambda n, days=days: now - n.date <= timedelta(days))
        yield Query(f"older_than:{24 * days}h", lambda n, days=days: now - n.date > timedelta(days))
    for text, size in {"2048": 2048, "2K": 2048, "1M": 1 << 20}.items():
        yield Query(f"larger:{text}", lambda n, size=size: n.size > size)
        yield Query(f"smaller:{text}", lambda n, size=size: n.size < size)


def outlook_terms():
    for keyword, places in {"": EVERYWHERE, "Subject:": ["subject"], "body:": ["body"]}.items():
        yield from worded(keyword, places, prefix=True)
    yield from worded("attachment:", ["files"], prefix=True)
    for keyword, roles in ({role: [role] for role in ROLES} | {"recipients": ROLES[1:], "participants": ROLES}).items():
        yield from worded(f"{keyword}:", roles, prefix=True)
        yield from addressed(keyword, roles)
    yield from (Query(f'category:"{name.upper()}"', lambda n, name=name: name in n.labels) for name in LABELS)
    for text, wanted in {"yes": True, "No": False, "true": True, "false": False}.items():
        yield Query(f"hasattachment:{text}", lambda n, wanted=wanted: bool(n.runs["files"]) == wanted)
        yield Query(f"isflagged:{text}", lambda n, wanted=wanted: n.marks["starred"] == wanted)
        yield Query(f"isread:{text}", lambda n, wanted=wanted: n.marks["read"] == wanted)
    yield from (Query(f"importance:{it}", lambda n, it=it: n.importance == it) for it in ("low", "normal", "high"))
    for sign, compare in SIGNS.items():
        yield Query(f"size:{sign}2 KB", lambda n, compare=compare: compare(n.size, 2048))
        for day in DAYS[1::3]:
            yield Query(f"received:{sign}{day}", lambda n, compare=compare, day=day: compare(n.date.date(), day))
    yield Query("size:1024..2048", lambda n: 1024 <= n.size <= 2048)
    # Today is a Tuesday.
    spans = {"today": (0, 0), "yesterday": (1, 1), "this week": (0, 2), "last week": (3, 9), "last month": (20, 49)}
    for text, (least, most) in (spans | {"10/10/2026..2026-10-18": (2, 10), "2026-10": (0, 19)}).items():
        yield Query(f"sent:{text}", lambda n, span=range(least, most + 1): (TODAY - n.date.date()).days in span)


def joined(form, combine):
    def join(parts):
        opens = frozenset().union(*(part.opens for part in parts))
        text = form.join(part.text for part in parts)
        return Query(text, lambda note: combine(part.holds(note) for part in parts), opens)

    return join


def negated(query, form):
    opens = frozenset((folder, not asked) for folder, asked in query.opens)
    return Query(form.format(query.text), lambda note: not query.holds(note), opens)


def bracketed(query, form="({})"):
    return query._replace(text=form.format(query.text))


def queries(terms, negations, levels, depth):
    """`levels` are the ways to join, from the one that binds tightest. Brackets stand only where they are needed."""
    kinds = {}
    for term in terms:
        kinds.setdefault(term.text.partition(":")[0] if ":" in term.text else "", []).append(term)
    query = term = st.sampled_from(list(kinds.values())).flatmap(st.sampled_from)
    for level in range(depth + 1):
        query = term | query.map(bracketed) if level else term
        # A dash before `a AROUND 1 b` would be the first word's alone.
        query |= st.builds(negated, query.map(lambda q: bracketed(q) if " AROUND" in q.text else q), negations)
        for join in levels:
            query |= st.lists(query, min_size=2, max_size=2).map(join)
    return query


def spell(rng, words):
    return "".join(rng.choice(SPELLINGS[word]) + rng.choice([" ", ", ", "-", "_", ". "]) for word in words)


class Searched:
    def __init__(self, world, build):
        rng, notes = Random(1), {}
        for _ in range(60):
            words = {place: rng.choices(list(SPELLINGS), k=rng.randrange(5)) for place in ("subject", "body", "files")}
            people = {role: rng.sample(list(PEOPLE), 1 if role == "from" else rng.randrange(3)) for role in ROLES}
            folder, labels = rng.choice(list(PLACES.values())), rng.sample(list(LABELS), rng.randrange(3))
            marks = {mark: rng.random() < 0.5 for mark in ("read", "starred", "important")}
            hour, minute = rng.choice([(0, 0), (10, 30), (23, 59)])
            moment = world.ago((TODAY - rng.choice(DAYS)).days).replace(hour=hour, minute=minute)
            size, importance = rng.choice(SIZES), rng.choice(["low", "normal", "high"])
            letter = world.letter(
                people["from"][0],
                spell(rng, words["subject"]),
                spell(rng, words["body"]),
                date=moment,
                **{role: tuple(people[role]) for role in ROLES[1:]},
                attachments=[Attachment(spell(rng, words["files"]), "text/plain", 1, "0" * 64)][: len(words["files"])],
                importance=importance,
                raw="0" * 64,
                raw_size=size,
            )
            if folder not in ("Sent", "Drafts"):
                people["bcc"] = []
            runs = {place: [run] if run else [] for place, run in words.items()}
            runs |= {role: [PEOPLE[person].split() for person in people[role]] for role in ROLES}
            emails = {role: [person.email for person in people[role]] for role in ROLES}
            mail = world.add_mail(letter, folder, labels=labels, **marks)
            notes[mail] = Note(runs, emails, folder, labels, marks, moment, size, importance)
        self.episode, self.now = build().episode, world.now
        self.notes = {int(mail): note for mail, note in notes.items()}
        self.mailbox = primary_mailbox(self.episode)

    def found(self, search, text):
        return {message.number for message in search(self.episode, self.mailbox, text).only("pk")}

    def check_gmail(self, query):
        hidden = {folder for folder in ("Junk", "Trash") if (folder, True) not in query.opens}
        wanted = {number for number, note in self.notes.items() if query.holds(note) and note.folder not in hidden}
        assert self.found(search_messages, query.text) == wanted, query

    def check_outlook(self, query):
        wanted = {number for number, note in self.notes.items() if query.holds(note)}
        assert self.found(outlook.search, query.text) == wanted, query


@pytest.fixture
def searched(world, build):
    return Searched(world, build)


def test_gmail_finds_what_the_plain_evaluator_does(searched):
    terms = list(gmail_terms(searched.now))
    for term in terms:
        searched.check_gmail(term)
    braces = st.lists(st.sampled_from(terms), min_size=2, max_size=3).map(joined(" ", any))
    levels = [joined(" OR ", any), joined(" | ", any), joined(" AND ", all), joined(" ", all)]

    @seeded(80)
    @given(queries(terms, st.just("-{}"), levels, depth=2), st.lists(braces, max_size=1))
    def agrees(query, braced):
        searched.check_gmail(joined(" ", all)([query, *(bracketed(part, "{{{}}}") for part in braced)]))

    agrees()


def test_outlook_finds_what_the_plain_evaluator_does(searched):
    terms = list(outlook_terms())
    for term in terms:
        searched.check_outlook(term)
    levels = [joined(" AND ", all), joined(" OR ", any), joined(" ", all)]

    @seeded(80)
    @given(queries(terms, st.sampled_from(["-{}", "NOT {}"]), levels, depth=2))
    def agrees(query):
        searched.check_outlook(query)

    agrees()


ODD_VALUES = ["0", "9" * 30, "0001-01-01", "9998-12-31", "2/30/2026", "99999y", "1.5 mb", "last year", "plan", "me"]
scraps = st.sampled_from([*'(){}"-|,:*@<>=\\%_\0\ud800“ ', "..", " OR ", " AND ", "NOT ", " AROUND 999 ", *ODD_VALUES])
fields = st.builds("{}:{}".format, st.sampled_from([*OPERATORS, *KEYWORDS, "İs", "ſize", "bccK"]), scraps)
odd_texts = st.builds(
    operator.mul,
    st.lists(scraps | fields | fields.map(" {} ".format) | st.text(max_size=3), max_size=8).map("".join),
    st.sampled_from([1, 1, 1, 1, 1, 2, 7, 160]),
)


@contextmanager
def unless_past_a_limit():
    try:
        yield
    except Refused as refusal:
        assert str(refusal).startswith("A search can have at most")


def test_any_text_is_a_search_in_both_skins(searched):
    """`test_predicates.py` compares Gmail's two answers to such text; here it is Outlook's."""
    scope = Scope.of(searched.episode, searched.mailbox)
    facts = {message.number: Facts.of(message) for message in Message.of(searched.episode)}

    @seeded(80)
    @given(odd_texts)
    def answers(text):
        predicate = outlook.parse(text, scope)

        with unless_past_a_limit():
            assert searched.found(outlook.search, text) == {n for n in facts if predicate.matches(facts[n])}
        with unless_past_a_limit():
            assert searched.found(search_messages, text) <= facts.keys()

    answers()

"""Every predicate gives the same answer in memory and in SQL."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from tests.played import ME, STRANGER, TEAMMATE
from tests.properties.seeded import seeded
from webmail.formats.letter import Address, Attachment
from webmail.mail.access import primary_mailbox
from webmail.mail.rules.conditions import LABELS as KINDS
from webmail.mail.rules.conditions import PLAIN, Condition
from webmail.mail.search import Facts, Predicate, Scope, matching
from webmail.mail.search import predicates as p
from webmail.mail.search.gmail import parse
from webmail.mail.search.gmail_syntax import OPERATORS
from webmail.mail.search.panel import Panel
from webmail.models import Message

WORDS = ["soup", "Straße", "STRASSE", "café", "İstanbul", "100%", "a_b", "a\\b", "会議", "🔥", "q3.pdf", "[ci]"]
PEOPLE = [ME, TEAMMATE, STRANGER, Address("a_b+c@corp.test", "Straße <me@corp.test>")]
LABELS = ["Ärger", "Clients/Big Co", "soup"]
FOLDERS = ["Inbox", "Archive", "Sent", "Drafts", "Junk", "Trash", "Über/Ich"]
TERMS = [
    *WORDS,
    *(f"{operator}:{word}" for operator in ("subject", "filename", "list") for word in WORDS),
    *(f"{role}:{who}" for role in ("from", "to", "cc", "bcc") for who in ("me", "ann", "@corp", "a_b+c@", "strasse")),
    *("label:ÄRGER", "label:clients-big-co", "label:none", "has:nouserlabels", "has:attachment", "deliveredto:me"),
    *("in:anywhere", "in:sent", "in:spam", "in:all", "is:muted", "is:unread", "category:social", "smaller:450"),
    *("newer_than:3d", "before:2026/10/17", "soup AROUND 1 cafe", '"soup strasse"'),
]

PROPERTY = seeded(120)

queries = st.lists(
    st.recursive(
        st.sampled_from(TERMS),
        lambda inner: st.builds(
            str.format, st.sampled_from(["({} {})", "{} OR {}", "{{{} {}}}", "-({})"]), inner, inner
        ),
        max_leaves=5,
    ),
    min_size=1,
    max_size=2,
).map(" ".join)
scraps = st.sampled_from([*'(){}"-|, ', " OR ", " AND ", " AROUND 2 ", *(f"{name}:" for name in OPERATORS), *TERMS])
odd_queries = st.lists(scraps | st.text(st.characters(), max_size=3), max_size=8).map("".join)


@pytest.fixture
def mailbox(world, build):
    rng = Random(1)

    def some(choices, most):
        return rng.sample(choices, rng.randint(0, most))

    for index in range(40):
        letter = world.letter(
            rng.choice(PEOPLE),
            " ".join(some(WORDS, 2)),
            " ".join(some(WORDS, 5)),
            date=world.ago(days=rng.randrange(6)),
            to=some(PEOPLE, 2),
            cc=some(PEOPLE, 1),
            bcc=tuple(some(PEOPLE, 1)),
            attachments=[Attachment(name, "text/plain", 50, "0" * 64) for name in some(WORDS, 1)],
            headers=[(rng.choice(["List-Id", "Delivered-To"]), word) for word in some(WORDS, 2)],
        )
        letter = replace(letter, importance=("normal", "high", "low")[index % 3])
        marks = {name: rng.random() < 0.5 for name in ("read", "starred", "important")}
        world.add_mail(
            letter, rng.choice(FOLDERS), labels=some(LABELS, 3), tab=rng.choice(["primary", "social"]), **marks
        )
    played = build()
    played.rows(Message).filter(read=True, starred=True).update(importance="high")
    played.rows(Message).filter(read=False, starred=True).update(snoozed_until=world.now)
    played.rows(Message).filter(read=False, important=True).update(send_at=world.now)
    return Both(played.episode)


class Both:
    def __init__(self, episode):
        self.mailbox = primary_mailbox(episode)
        self.scope = Scope.of(episode, self.mailbox)
        self.facts = {message.pk: Facts.of(message) for message in Message.of(episode).order_by("pk")}

    def in_memory(self, predicate):
        return [key for key, facts in self.facts.items() if predicate.matches(facts)]

    def in_sql(self, predicate):
        return list(matching(self.mailbox, predicate).order_by("pk").values_list("pk", flat=True))


def test_any_tree_agrees(mailbox):
    facts = list(mailbox.facts.values())
    leaves = [
        *(p.EVERYTHING, p.NOTHING, p.Anywhere(), p.HasFiles(), p.InTab("social"), p.Pattern("words_body", " s[^ ]+e ")),
        *(p.Contains("text_body", text) for text in ("%", "_", "\\", "strasse", "é")),
        *map(p.Is, ("read", "starred", "important", "outgoing", "draft")),
        *map(p.Waiting, ("snoozed_until", "send_at")),
        *map(p.HasImportance, ("low", "normal", "high")),
        *map(p.InFolder, ("Inbox", "ÜBER/ich", "gone")),
        *map(p.Labelled, (None, "gone", *LABELS)),
        *(p.Larger(facts[0].letter.size), p.Before(facts[20].date)),
    ]

    def branches(inner):
        parts = st.lists(inner, max_size=3).map(tuple)
        return inner.map(p.Not) | parts.map(p.AllOf) | parts.map(p.AnyOf)

    @seed(0)
    @PROPERTY
    @given(st.recursive(st.sampled_from(leaves), branches, max_leaves=8))
    def agrees(predicate):
        assert mailbox.in_sql(predicate) == mailbox.in_memory(predicate)

    agrees()
    assert {*map(type, leaves), p.Not} == set(Predicate.__subclasses__())


def test_each_term_and_its_negation_agree(mailbox):
    for term in TERMS:
        for predicate in (parse(term, mailbox.scope), p.Not(parse(term, mailbox.scope))):
            assert mailbox.in_sql(predicate) == mailbox.in_memory(predicate), term


def test_each_condition_agrees_as_a_condition_and_as_an_exception(mailbox):
    texts = [*WORDS, ME.email, "@corp", "a_b+c", "(.*"]
    values = {"importance": ["low", "high"], "size": ["0", "1"], "received": ["2026-10-17"], "category": LABELS}
    conditions = [Condition(kind=kind) for kind in PLAIN]
    for kind in (kind for kind in KINDS if kind not in PLAIN):
        topic = kind.split("_")[0]
        headers = ["list-id", "from,to"] if topic == "header" else []
        headers += [""] if topic != "header" or kind == "header_contains" else []
        conditions += [
            Condition(kind=kind, header=header, values=[text])
            for header in headers
            for text in values.get(topic, texts)
        ]

    for condition in conditions:
        for predicate in (condition.predicate(mailbox.scope), p.Not(condition.predicate(mailbox.scope))):
            assert mailbox.in_sql(predicate) == mailbox.in_memory(predicate), condition


def test_any_text_is_a_search_that_agrees_and_keeps_its_meaning_in_the_panel(mailbox):
    @seed(0)
    @seeded(200)
    @given(queries | odd_queries)
    def agrees(query):
        predicate = parse(query, mailbox.scope)
        respelt = parse(Panel.from_query(query).query_text(), mailbox.scope)

        assert mailbox.in_sql(predicate) == mailbox.in_memory(predicate) == mailbox.in_memory(respelt)

    agrees()

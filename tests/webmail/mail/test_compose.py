import pytest

from tests.played import ME, STRANGER, TEAMMATE, Played
from webmail.errors import Conflict, Forbidden, Missing, Refused
from webmail.formats.letter import Address, Payload
from webmail.mail.threading import MAX_THREAD
from webmail.models import Message, Outgoing
from webmail.store.episodes import fork_episode
from webmail.store.rows import row_of, state_models

LIST = Address("list@other.example", "The List")
SALES = Address("sales@corp.test")
CAROL = Address("carol@other.example", "Diaz, Carol")


def written(played, op="send", **args):
    result = played.do(op, **args)
    return played.message(result.get("message") or result["draft"])


def test_saving_again_changes_the_same_draft_and_keeps_what_is_left_out(build):
    played = build()
    draft = written(played, "save_draft", to=["not an address"], subject="Plan")

    played.do("save_draft", draft=draft.number, html="<b>Go</b><script>x()</script>")

    [letter] = [message.content.letter for message in played.rows(Message)]
    assert (letter.to, letter.subject) == ((Address("not an address"),), "Plan")
    assert (letter.html, letter.text) == ("<b>Go</b>", "Go")


@pytest.mark.parametrize(
    ("args", "sentence"),
    [
        ({}, "at least one recipient"),
        ({"to": [TEAMMATE.email], "cc": ["bob@"]}, '"bob@" in the "Cc" field'),
        ({"to": [f"p{n}@corp.test" for n in range(501)]}, "at most 500"),
        ({"to": [TEAMMATE.email], "from": STRANGER.email}, "permission to send messages from bob@"),
        ({"to": [TEAMMATE.email], "attachments": [{"name": "a.txt", "blob": "0"}]}, 'no stored file for "a.txt"'),
    ],
)
def test_a_refused_send_names_the_cause_and_changes_nothing(build, args, sentence):
    played = build()

    with pytest.raises(Refused, match=sentence):
        played.do("send", subject="Plan", **args)

    assert not played.rows(Message)
    assert not played.rows(Outgoing)


def test_attachments_can_add_up_to_25_megabytes_and_no_more(world, build):
    big, byte = world.store(Payload(b"x", 0, 25 * 1024**2 - 1)), world.store(b"y")
    played = build()
    files = [{"name": "big.pdf", "blob": big.hash}, {"name": "one.txt", "blob": byte.hash}]

    draft = written(played, "save_draft", attachments=files[:1])

    assert draft.content.letter.files[0].content_type == "application/pdf"
    with pytest.raises(Refused, match="at most 25 MB"):
        played.do("save_draft", draft=draft.number, attachments=files)


@pytest.mark.parametrize(
    ("skin", "mode", "to", "cc", "subject"),
    [
        ("gmail", "reply", (LIST,), (), "Re: Plan"),
        ("gmail", "reply_all", (LIST,), (TEAMMATE, CAROL), "Re: Plan"),
        ("outlook", "reply_all", (LIST, TEAMMATE), (CAROL,), "RE: Plan"),
    ],
)
def test_a_reply_goes_to_reply_to_and_never_to_me_or_twice(world, build, skin, mode, to, cc, subject):
    people = {"to": [Address("ME@corp.test"), TEAMMATE], "cc": [CAROL, LIST, TEAMMATE], "reply_to": (LIST,)}
    mail = world.add_mail(world.letter(STRANGER, "RE: re: Plan", references=("first@x",), **people))

    reply = written(build(skin=skin), parent=mail, mode=mode, text="Yes")

    letter = reply.content.letter
    assert (letter.to, letter.cc, letter.subject, reply.thread) == (to, cc, subject, int(mail))
    assert (letter.in_reply_to, letter.references) == (mail.letter.message_id, ("first@x", mail.letter.message_id))


@pytest.mark.parametrize("skin", ["gmail", "outlook"])
@pytest.mark.parametrize(
    ("author", "people", "reached"),
    [
        (
            STRANGER,
            {"reply_to": (LIST,), "to": [CAROL], "cc": [Address("SALES@corp.test"), LIST, CAROL]},
            [LIST, CAROL],
        ),
        (STRANGER, {"reply_to": (LIST, SALES, TEAMMATE), "to": [ME], "cc": [CAROL]}, [LIST, TEAMMATE, CAROL]),
        (STRANGER, {"reply_to": (SALES,), "to": [ME], "cc": [CAROL]}, [CAROL]),
        (STRANGER, {"reply_to": (Address("", "No address"),), "to": [ME]}, [STRANGER]),
        (SALES, {"to": [ME], "cc": [CAROL]}, [CAROL]),
        (SALES, {"reply_to": (STRANGER,), "to": [ME]}, [STRANGER]),
        (ME, {"to": [ME]}, [ME]),
    ],
)
def test_reply_all_reaches_each_other_person_once_and_me_only_if_alone(world, build, skin, author, people, reached):
    mail = world.add_mail(world.letter(author, "Plan", **people))
    played = build(skin=skin)
    played.do("add_identity", email=SALES.email)

    letter = written(played, "save_draft", parent=mail, mode="reply_all").content.letter

    assert (letter.to[0], list(letter.recipients)) == (reached[0], reached)


def test_a_reply_to_my_own_message_goes_to_its_recipients_but_not_bcc(world, build):
    mail = world.add_mail(world.letter(ME, "Plan", to=[TEAMMATE], cc=[CAROL], bcc=(STRANGER,)), "Sent")

    letter = written(build(), parent=mail, mode="reply_all").content.letter

    assert (letter.to, letter.cc, letter.bcc) == ((TEAMMATE,), (CAROL,), ())


def test_a_forward_carries_the_text_and_files_where_a_reply_does_not(world, build):
    mail = world.add_mail(world.letter(STRANGER, "Plan", "Step one", attachments=[world.attachment("a.txt", "A")]))
    played = build()

    forward = written(played, parent=mail, mode="forward", to=[TEAMMATE.email]).content.letter
    reply = written(played, parent=mail).content.letter

    assert (forward.subject, forward.files, forward.in_reply_to) == ("Fwd: Plan", mail.letter.files, "")
    assert "Step one" in forward.text
    assert not reply.files


def test_a_changed_subject_leaves_the_conversation_until_it_is_changed_back(world, build):
    mail = world.add_mail(world.letter(STRANGER, "Plan"))
    played = build()
    draft = written(played, "save_draft", parent=mail).number

    assert played.do("save_draft", draft=draft, subject="Other")["thread"] == draft
    assert played.do("save_draft", draft=draft, subject="Re: PLAN")["thread"] == int(mail)


@pytest.mark.parametrize(("size", "joins"), [(MAX_THREAD - 1, True), (MAX_THREAD, False)])
def test_a_reply_to_a_full_conversation_starts_another(world, build, size, joins):
    first = world.add_mail(world.letter(STRANGER, "Plan", date=world.ago(days=1)))
    for _ in range(size - 1):
        world.add_mail(world.letter(STRANGER, "Re: Plan"), after=first)
    played = build()

    draft = written(played, "save_draft", parent=first)

    assert (written(played, draft=draft.number).thread == int(first)) is joins


@pytest.mark.parametrize(
    ("subject", "refers", "joins"), [("AW: Plan", True, True), ("Re: Plans", True, False), ("Re: Plan", False, False)]
)
def test_an_answer_joins_the_conversation_by_reference_and_subject(build, subject, refers, joins):
    played = build()
    sent = written(played, to=[STRANGER.email], subject="Plan")
    reference = sent.content.letter.message_id if refers else "other@x"

    answer = played.deliver(f"From: {STRANGER}\nTo: {ME}\nSubject: {subject}\nIn-Reply-To: <{reference}>\n\nYes")

    assert (answer.thread == sent.thread) is joins


def test_only_drafts_are_edited_or_discarded_and_only_mail_is_answered(world, build):
    mail = world.add_mail(world.letter(STRANGER, "Plan"))
    draft = world.add_mail(world.letter(ME, "Mine"), "Drafts")
    elsewhere = world.add_mail(world.letter(STRANGER, "Theirs"), box=world.add_mailbox(TEAMMATE))
    played = build()

    for op, args in [
        ("save_draft", {"draft": mail}),
        ("discard_draft", {"messages": [draft, mail]}),
        ("save_draft", {"parent": draft}),
        ("save_draft", {"draft": draft, "parent": elsewhere}),
    ]:
        with pytest.raises(Conflict):
            played.do(op, **args)
    with pytest.raises(Missing):
        played.do("send", draft=999)


def test_sending_for_another_mailbox_follows_the_users_rights(world, build):
    world.add_mailbox(TEAMMATE, "shared", send_as=False, send_on_behalf=True)
    world.add_mailbox(CAROL, "shared", send_as=False)
    played = build()

    letter = written(played, to=[STRANGER.email], **{"from": TEAMMATE.email}).content.letter

    assert (letter.author, letter.sender) == (TEAMMATE, ME)
    with pytest.raises(Forbidden):
        played.do("send", to=[STRANGER.email], **{"from": CAROL.email})


def test_another_mailbox_of_the_episode_gets_one_copy_without_bcc(world, build):
    world.add_mailbox(TEAMMATE)
    played = build()

    played.do("send", to=["ANN@corp.test"], cc=[TEAMMATE.email], bcc=[STRANGER.email], subject="Plan")

    copy = played.rows(Message).get(mailbox__email=TEAMMATE.email)
    assert (copy.folder.path, copy.read, copy.content.letter.bcc) == ("Inbox", False, ())
    assert played.rows(Outgoing).get().recipients == [TEAMMATE.email, STRANGER.email]


def test_undoing_a_held_send_leaves_the_draft_and_delivers_nothing(world, build):
    world.add_mailbox(TEAMMATE)
    played = build()
    played.do("send", to=[TEAMMATE.email], text="Last words", hold=True)

    played.undo()
    played.do("refresh")

    draft = played.rows(Message).get()
    assert (draft.draft, draft.folder.path, draft.content.text) == (True, "Drafts", "Last words")
    assert not played.rows(Outgoing)


@pytest.mark.parametrize("op", ["refresh", "save_draft", "finish"])
def test_the_next_operation_releases_a_held_send(world, build, op):
    world.add_mailbox(TEAMMATE)
    played = build()
    played.do("send", to=[TEAMMATE.email], hold=True)
    arrived = played.rows(Message).filter(mailbox__email=TEAMMATE.email)
    assert not arrived.exists()

    played.do(op)

    assert arrived.count() == 1
    assert not played.rows(Outgoing).get().held
    with pytest.raises(Conflict):
        played.do("undo", step=1)


def test_undoing_the_second_of_two_sends_leaves_the_first_sent(build):
    played = build()
    first, second = (written(played, to=[STRANGER.email], hold=True).number for _ in range(2))

    played.undo()

    assert (played.folder(first), played.folder(second)) == ("Sent", "Drafts")
    assert [(sent.message, sent.held) for sent in played.rows(Outgoing)] == [(first, False)]


def test_a_fork_replays_drafts_sends_and_undos_to_the_same_rows(world, build):
    world.add_mailbox(TEAMMATE)
    mail = world.add_mail(world.letter(TEAMMATE, "Plan"))
    played = build()
    draft = written(played, "save_draft", parent=mail, html="<i>Yes</i>").number
    played.do("send", draft=draft, hold=True)
    played.undo()
    played.do("send", draft=draft, hold=True, **{"from": ME.email})
    played.do("finish")

    fork = fork_episode(played.episode)
    Played(fork).do("finish")

    for model in state_models().values():
        assert [row_of(row) for row in model.of(fork).order_by("pk")] == [row_of(row) for row in played.rows(model)]

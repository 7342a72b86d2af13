import pytest

from webmail.models import KnownSender, Responder

PAGE = "owa/settings/automatic-replies"
FORM = {
    **dict.fromkeys(("enabled", "period", "outside", "contacts_only"), "on"),
    **{"start_date": "10/19/2026", "start_time": "08:00", "end_date": "11/13/2026", "end_time": "18:00"},
    **{"inside_text": "<b>In</b>", "outside_text": "Out"},
}


def test_replies_are_saved_in_the_mailboxs_zone_and_turned_off_by_the_banner(build):
    played = build(skin="outlook")

    page = played.post(f"{PAGE}/save", PAGE, **FORM).text

    row = played.rows(Responder).get()
    assert (f"{row.start:%d %H}", f"{row.end:%d %H}", row.outside_audience) == ("19 12", "13 23", "contacts")
    assert "&lt;b&gt;In" in page
    assert "Automatic replies are on." in page
    assert "Automatic replies are on." not in played.post(f"{PAGE}/off", "owa/mail").text
    assert played.rows(Responder).get().outside_text == "Out"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"end_date": "10/1/2026"}, "must end after"),
        ({"start_date": "soon"}, "not a date"),
        ({"end_time": "25"}, "end time"),
    ],
)
def test_a_bad_period_gets_a_message(build, change, message):
    played = build(skin="outlook")

    assert message in played.post(f"{PAGE}/save", PAGE, **FORM | change).json()["detail"]
    assert not played.rows(Responder)


def test_junk_settings_add_and_remove_a_domain(build):
    played, page = build(skin="outlook"), "owa/settings/junk"

    assert "Remove spam.example" in played.post(f"{page}/blocked/add", page, sender="spam.example").text
    assert "not an email" in played.post(f"{page}/safe/add", page, sender="spam").json()["detail"]
    played.post(f"{page}/blocked/remove", page, sender="spam.example")

    assert not played.rows(KnownSender)

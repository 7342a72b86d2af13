from webmail.models import Mailbox, Responder

SAVE = "mail/settings/general/save"
FORM = {"page_size": 50, "vacation": "on", "first_day": "Oct 20, 2026", "ends": "on", "message": "Away"}


def test_the_responder_runs_through_its_last_day_and_ends_by_the_banner(build):
    played = build()

    page = played.post(SAVE, **FORM, last_day="Oct 20, 2026", contacts_only="on", domain_only="on").text

    row = played.rows(Responder).get()
    assert (f"{row.start:%d %H}", f"{row.end:%d %H}") == ("20 04", "21 04")
    assert (row.inside_audience, row.outside_audience) == ("contacts", "none")
    assert played.get("mail/settings/general").context["vacation"]["last_day"] == "Oct 20, 2026"
    assert "End now" in page
    assert "End now" not in played.post("mail/settings/vacation/end", "mail/inbox").text


def test_saving_other_settings_sets_up_no_responder(build):
    played = build()

    played.post(SAVE, page_size=25, **played.get("mail/settings/general").context["vacation"])

    assert played.rows(Mailbox).get().view["page_size"] == 25
    assert not played.rows(Responder)


def test_a_refusal_saves_no_part_of_the_form(build):
    played = build()

    early = played.post(SAVE, **FORM, last_day="Oct 19, 2026", signature="Sam")
    played.post(SAVE, **FORM, last_day="Oct 22, 2026", signature="x" * 10_001)

    assert "before the first day" in early.json()["detail"]
    assert not played.rows(Responder)
    assert played.rows(Mailbox).get().signature == ""

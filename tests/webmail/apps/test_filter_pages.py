from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from playwright.sync_api import expect

from tests.filter_files import gmail_xml, thunderbird_dat, thunderbird_rule
from tests.played import STRANGER
from webmail.formats.filter_files import read_filters
from webmail.mail.rules.importing import import_filters
from webmail.models import Rule
from webmail.store.work import WORLD

XML = gmail_xml(
    {"from": STRANGER.email, "label": "<b>Bob</b>"},
    {"subject": "lunch", "shouldTrash": "true"},
    {"hasTheWord": "is:encrypted", "shouldStar": "true"},
)
DAT = thunderbird_dat(
    thunderbird_rule("AND (from,ends with,@other.example)", "Mark read", name="Outsiders"),
    thunderbird_rule("AND (from,is in ab,x)", "Stop execution", name="Friends"),
    thunderbird_rule("AND (to or cc,doesn't contain,me@)", "Delete", name="The rest"),
)


def choose(page, text):
    page.locator("[type=file][name=upload]").set_input_files({"name": "f", "mimeType": "", "buffer": text.encode()})
    page.get_by_role("button", name="Open file").click()


def test_gmail_imports_the_ticked_filters_and_exports_them(world, build, show):
    note = world.add_mail(world.letter(STRANGER, "Note"))
    played = build()
    page = show(played, "mail/settings/filters")

    page.get_by_role("button", name="Import filters").click()
    choose(page, "Subject: Hello")
    expect(page.locator("#filter-import [data-error]")).to_contain_text("neither Gmail's")
    choose(page, XML)
    expect(page.get_by_role("list", name="Left out")).to_contain_text("is:encrypted")
    page.get_by_role("checkbox", name="lunch").uncheck()
    page.get_by_label("Apply new filters to existing email").check()
    page.get_by_role("button", name="Create filters").click()
    expect(page.locator("#filter-list")).to_contain_text('Apply label "<b>Bob</b>"')
    page.get_by_role("button", name="All", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()

    expect(page.locator("html")).not_to_have_attribute("data-busy", "")
    assert (played.rows(Rule).count(), played.labels(note)) == (1, ["<b>Bob</b>"])
    assert download.value.suggested_filename == "mailFilters.xml"
    assert read_filters(Path(download.value.path()).read_bytes()) == read_filters(XML.encode())[:1]


def test_outlook_imports_rules_and_says_what_an_export_leaves_out(build, show):
    played = build(skin="outlook")
    import_filters(played.episode, XML.encode(), by=WORLD)
    page = show(played, "owa/settings/rules")

    page.get_by_role("button", name="Import rules").click()
    choose(page, DAT)
    expect(page.get_by_role("list", name="New rules")).to_contain_text('without "Friends"')
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("switch", name="The rest")).not_to_be_checked()
    page.get_by_role("button", name="Export", exact=True).click()
    expect(page.get_by_role("list", name="Left out")).to_contain_text("Outsiders")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download 2 rules").click()

    assert len(read_filters(Path(download.value.path()).read_bytes())) == 2


def test_outlook_saves_an_imported_rule_unchanged(build, show):
    played = build(skin="outlook")
    import_filters(played.episode, DAT.encode(), by=WORLD)
    rule = played.rows(Rule).first()
    page = show(played, f"owa/settings/rules/{rule.number}")

    page.get_by_role("button", name="Save", exact=True).click()

    expect(page.get_by_role("list", name="Rules")).to_contain_text("the header From ends with '@other.example'")
    assert played.rows(Rule).first().criteria == rule.criteria


def test_gmail_spells_out_a_thunderbird_filter_and_lets_no_edit_widen_it(build):
    played = build()
    import_filters(played.episode, DAT.encode(), by=WORLD)
    last = played.rows(Rule).last()

    text = played.get("mail/settings/filters").text
    edit = played.post("mail/filters/save", rule=last.number, to="me", delete="on")
    played.post("mail/settings/filters/on", rule=last.number)

    assert "All messages, unless To or Cc includes &quot;me@&quot;" in text and ">edit<" not in text
    assert edit.status_code == 400
    assert (played.rows(Rule).last().criteria, played.rows(Rule).last().enabled) == (last.criteria, True)


def test_a_missing_choice_is_named(build):
    played = build()
    opened = played.post("mail/settings/filters/open", upload=SimpleUploadedFile("f.xml", XML.encode()))

    replies = [
        played.post("mail/settings/filters/open"),
        played.post("mail/settings/filters/import", blob=opened.context["blob"]),
        played.post("mail/settings/filters/import", blob=opened.context["blob"], only=9),
    ]

    causes = ["Choose a file to open.", "No filters are selected.", "The file has no filter 9: the last is 3."]
    assert [reply.json()["detail"] for reply in replies] == causes
    assert not played.rows(Rule)

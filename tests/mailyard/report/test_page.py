import pytest
from PIL import Image
from playwright.sync_api import expect

from mailyard.report import write_report
from mailyard.report.replay import replay_of
from mailyard.report.source import read_run
from mailyard.runs import save_episode
from tests.mailyard.report.made_up import entry, result, write_episode, write_run

MARKUP = '</script><!--"\'><u id="planted">{{ 1 + 1 }}</u><img src="planted.png">'


def replay(folder):
    run = read_run(folder)
    return replay_of(run.saved, run.results[0])


def test_a_replay_interleaves_operations_views_and_the_log(tmp_path):
    folder = write_episode(
        write_run(tmp_path, [result()]),
        "a-gmail-0-1",
        journal=[entry(1, "archive"), entry(1, "run_rule", cause=1), entry(2, "trash")],
        scores=[0, 0.5, 0.25],
        views=[{"step": 0, "url": "search?q=from%3Aana+late"}, {"step": 2, "url": "inbox"}],
        log=[{"step": 1, "text": "Next", "screenshot": "step #1.png"}],
    )
    for name in ("step #1.png", "final.png"):
        (folder / name).touch()

    found = replay(tmp_path)

    assert [(event.title, event.text, event.score, event.change) for event in found.events] == [
        ("Searched", "from:ana late", None, 0),
        ("archive", "", 0.5, 0.5),
        ("run_rule", "", None, 0),
        ("Agent", "Next", None, 0),
        ("trash", "", 0.25, -0.25),
        ("Viewed", "inbox", None, 0),
    ]
    assert found.events[3].picture == "episodes/a-gmail-0-1/step%20%231.png"
    assert list(found.pictures) == ["final.png"]


def test_a_played_episode_is_replayed(tmp_path, yard):
    episode = yard.start("easy_reply")
    episode.log(text="Nothing to do")
    episode.finish()
    save_episode(write_run(tmp_path, [result()]), "a-gmail-0-1", episode)

    found = replay(tmp_path)

    assert found.instruction == episode.instruction
    assert [(event.title, event.score) for event in found.events] == [("Agent", None), ("finish", 0)]


@pytest.mark.parametrize("name", ["../../outside.png", "absent.png", ["a list"]])
def test_a_screenshot_that_is_not_in_the_episodes_folder_stays_a_name(tmp_path, name):
    write_episode(write_run(tmp_path, [result()]), "a-gmail-0-1", log=[{"step": 0, "screenshot": name}])
    (tmp_path / "outside.png").touch()

    (event,) = replay(tmp_path).events

    assert (event.picture, list(event.fields)) == (None, ["screenshot"])


def test_a_damaged_episode_loses_only_its_replay(tmp_path):
    write_episode(write_run(tmp_path, [result()]), "a-gmail-0-1", journal=3)

    assert "episode.json is damaged: journal" in write_report(tmp_path).read_text(encoding="utf-8")


def test_text_from_agents_and_mail_stays_text(tmp_path, page):
    check = {"name": MARKUP, "kind": "do", "weight": 1, "score": 0, "earned": 0, "detail": MARKUP}
    grade = {"checks": [check], "penalties": [{"amount": 0.05, "detail": MARKUP}], "flags": {MARKUP: True}}
    write_run(tmp_path, [result(score=0, answer=MARKUP, error=MARKUP, **grade)], agent=MARKUP)
    write_episode(
        tmp_path,
        "a-gmail-0-1",
        instruction=MARKUP,
        journal=[entry(1, "send", MARKUP)],
        views=[{"step": 0, "url": MARKUP}],
        log=[{"step": 0, "text": MARKUP + "\ud800", "screenshot": MARKUP, MARKUP: MARKUP}],
    )
    requests = []
    page.on("request", lambda request: requests.append(request.url))

    page.goto(write_report(tmp_path).as_uri())
    page.get_by_role("link", name="a-gmail-0-1").click()

    expect(page.get_by_role("dialog")).to_be_visible()
    assert page.get_by_role("dialog").text_content().count(MARKUP) == 13
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.locator("#planted, img")).to_have_count(0)
    assert len(requests) == 1


def test_episodes_are_filtered_and_opened_in_turn_and_only_then_fetch_screenshots(tmp_path, page):
    usage = {"input_tokens": 1200, "output_tokens": 30}
    write_run(tmp_path, [result("a", 0, usage=usage), result("b", 1), result("c", 0), result("d", None)])
    Image.new("RGB", (64, 36)).save(write_episode(tmp_path, "c-gmail-0-1") / "final.png")
    requests, complaints, dialog = [], [], page.get_by_role("dialog")
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))

    page.goto(write_report(tmp_path).as_uri())
    for text in ("0.333", "and 1 harness error", "1,200 in, 30 out"):
        expect(page.locator(".cards")).to_contain_text(text)
    page.get_by_label("Outcome").select_option("Failed")
    expect(page.locator("#episodes").get_by_role("link")).to_have_text(["a-gmail-0-1", "c-gmail-0-1"])
    page.get_by_role("link", name="a-gmail-0-1").click()
    expect(dialog.get_by_role("button", name="Previous")).to_be_disabled()
    assert len(requests) == 1
    dialog.get_by_role("button", name="Next").click()

    expect(dialog.get_by_role("img")).to_have_js_property("naturalWidth", 64)
    dialog.get_by_role("button", name="Close").click()
    expect(dialog).to_be_hidden()
    page.get_by_role("link", name="b", exact=True).click()
    expect(page.locator("#episodes").get_by_role("link")).to_have_text(["b-gmail-0-1"])
    assert complaints == []

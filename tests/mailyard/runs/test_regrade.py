import gzip
import json

import pytest

from mailyard.cli import main
from mailyard.runs import DamagedRun, SavedRun, save_episode
from tasks.registry import all_tasks
from tests.mailyard.runs.saved import edit, regraded, save
from webmail.models import Episode, Message

pytestmark = pytest.mark.django_db

FULL = "episodes/full/episode.json"
TRIAL = {"task": "test", "skin": "gmail", "seed": 0, "attempt": 1}


@pytest.mark.parametrize("task", [task.id for task in all_tasks()])
def test_the_world_and_checks_of_every_task_survive_the_folder(api, start, tmp_path, task):
    played = start(task)
    if first := played.rows(Message).filter(mailbox__kind="primary").first():
        played.do("trash", messages=[first.number])

    record = save(api, tmp_path, "one", played)

    assert record.scores == [played.grade(step).raw_score for step in range(played.episode.step + 1)]
    assert regraded(tmp_path) == {"one": played.grade().score}


def test_the_score_after_each_operation_is_the_grade_at_that_step(api, job, tmp_path):
    played = job.played
    played.do("archive", messages=job.invoices[:1])
    played.deliver("From: a@b.test\nTo: me@corp.test\nSubject: New\n\nHello")
    played.do("trash", messages=[job.note])
    played.undo()
    played.do("archive", messages=job.invoices[1:])

    record = save(api, tmp_path, "one", played)

    assert record.scores == [played.grade(step).raw_score for step in range(6)] == [0, 0.5, 0.5, 0.45, 0.5, 1]


@pytest.mark.parametrize(
    ("change", "error"),
    [
        (lambda record: record["journal"].pop(0), "ends in another state"),
        (lambda record: record["journal"][0].update(op="trash"), "ends in another state"),
        (lambda record: record["journal"][-1]["args"].update(answer="other"), "ends in another state"),
        (lambda record: record["journal"][0].update(op="levitate"), "Step 1, levitate, is refused"),
        (lambda record: record["journal"][0]["args"].update(messages=[999]), "Step 1, archive, is refused"),
        (lambda record: record["grade"].update(score=0.9), "score 1.0, and episode.json has 0.9"),
        (lambda record: record.update(scores=[0, 0.4, 1, 1]), "After step 1 the replay scores 0.5"),
        (lambda record: record["scores"].pop(), "gives 4 scores, and episode.json has 3"),
        (lambda record: record.pop("state_hash"), f"{FULL} is damaged: state_hash: Field required"),
        (lambda record: record.update(world="../run"), f"{FULL} is damaged: world"),
        (lambda record: record["log"].append({"step": "one"}), f"{FULL} is damaged: log"),
        (lambda record: record.update(format=99), f"{FULL} has format 99"),
    ],
)
def test_a_changed_record_fails_alone(sample, change, error):
    (sample / "results.jsonl").write_text("".join((sample / "results.jsonl").read_text().splitlines(True)[1:3]))
    edit(sample / FULL, change)

    results = regraded(sample)

    assert error in results["full"] and results["half"] == 0.5
    assert not Episode.objects.exists()


def test_a_changed_result_fails_the_command(sample, capsys):
    results = sample / "results.jsonl"
    results.write_text(results.read_text().replace('"score": 0.5', '"score": 1.0'))

    assert main(["regrade", str(sample)]) == 1

    output, errors = capsys.readouterr()
    assert "FAILED  half: The replay gives score 0.5, and results.jsonl has 1.0." in output
    assert "1 of 5 episodes could not be reproduced" in errors


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:-9]),
        lambda path: path.write_bytes(gzip.compress(b"{}")),
    ],
    ids=["missing", "empty", "cut", "other"],
)
def test_any_missing_or_damaged_file_is_named_though_the_database_has_its_content(sample, damage):
    (sample / "results.jsonl").write_text((sample / "results.jsonl").read_text().splitlines()[0])
    assert regraded(sample) == {"everything": 0}

    for path in [*sample.glob("*/*.gz"), sample / "episodes/everything/episode.json"]:
        whole = path.read_bytes()
        damage(path)
        assert path.relative_to(sample).as_posix() in regraded(sample)["everything"]
        path.write_bytes(whole)


@pytest.mark.parametrize(
    ("name", "text", "error"),
    [
        ("run.json", "{", "run.json is damaged: it is not JSON"),
        ("run.json", '{"format": 2}', "Upgrade it"),
        ("results.jsonl", '\n{"task": "te', "results.jsonl is damaged: line 2 is cut short"),
        ("results.jsonl", json.dumps(TRIAL | {"stop": "done"}), "only a harness error may have no score"),
        ("results.jsonl", f"{json.dumps(TRIAL | {'score': 1})}\n" * 2, "lists 'episodes/test-gmail-0-1' twice"),
        ("results.jsonl", "", "holds no graded episode"),
    ],
)
@pytest.mark.parametrize("command", ["regrade", "open"])
def test_a_run_that_cannot_be_read_says_why(sample, capsys, monkeypatch, command, name, text, error):
    monkeypatch.setattr("mailyard.server.serving.migrate", lambda: None)
    (sample / name).write_text(text)

    assert main([command, str(sample)]) == 1
    assert error in capsys.readouterr().err


def test_a_folder_that_is_no_run_says_so(tmp_path):
    with pytest.raises(DamagedRun, match="is not a run"):
        SavedRun(tmp_path)
    with pytest.raises(DamagedRun, match="There is no folder"):
        SavedRun(tmp_path / "none")


def test_harness_errors_are_passed_over_and_no_folder_may_lie_outside(sample):
    lines = [TRIAL | {"stop": "harness_error"}, TRIAL | {"score": 1, "folder": "../sample/episodes/full"}]
    (sample / "results.jsonl").write_text("\n".join(map(json.dumps, lines)))

    assert regraded(sample) == {"full": "The folder '../sample/episodes/full' is outside the run."}


def test_a_result_must_be_of_the_episode_in_its_folder(sample):
    (sample / "results.jsonl").write_text(json.dumps(TRIAL | {"seed": 3, "score": 1, "folder": "episodes/full"}))

    assert regraded(sample) == {"full": "Its world has the seed 0, and results.jsonl has 3."}


def test_the_client_saves_an_episode_of_a_real_server(yard, tmp_path):
    episode = yard.start("blank")
    episode.deliver(b"From: a@b.test\nSubject: New\n\nHello")
    episode.place(b"From: a@b.test\nSubject: Old\n\nHello", folder="Archive")
    episode.log(text="Nothing to do.")

    save_episode(tmp_path, "mine", episode)

    assert SavedRun(tmp_path).record("episodes/mine").log == [{"step": 2, "text": "Nothing to do."}]
    assert regraded(tmp_path) == {"mine": 0}

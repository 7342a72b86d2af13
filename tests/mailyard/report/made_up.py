"""Run folders with chosen scores, which no agent has to play."""

import json

from mailyard.runner.results import Result


def result(task="a", score=1.0, *, skin="gmail", seed=0, **fields):
    grade = {"stop": "harness_error"} if score is None else {"stop": "done", "score": score, "success": score == 1}
    return Result(**{"task": task, "version": 1, "skin": skin, "seed": seed} | grade | fields)


def write_run(folder, results, **setup):
    folder.mkdir(exist_ok=True)
    lines = [each.model_dump(mode="json") for each in results]
    (folder / "run.json").write_text(json.dumps({"format": 1, "agent": "noop", "trials": lines} | setup))
    (folder / "results.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    return folder


def entry(step, op, summary="", cause=None):
    return {"step": step, "op": op, "args": {}, "by": "gmail", "cause": cause, "at": "", "summary": summary}


def write_episode(run, name, **fields):
    grade = {"score": 0, "raw_score": 0, "progress": 0, "success": False, "flags": {}}
    record = {"format": 1, "instruction": "", "world": "0" * 64, "blobs": {}, "state_hash": "", "answer": ""}
    record |= {"journal": [], "scores": [0], "views": [], "log": []}
    record["grade"] = grade | {"interfaces": [], "checks": [], "penalties": []}
    folder = run / "episodes" / name
    folder.mkdir(parents=True)
    (folder / "episode.json").write_text(json.dumps(record | fields))
    return folder

"""Writing `report.html`."""

import base64
import hashlib
from collections import Counter
from functools import cache
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from mailyard.errors import MailyardError
from mailyard.files import replacing
from mailyard.printing import counted
from mailyard.report import figures, wording
from mailyard.report.replay import replay_of
from mailyard.report.source import Run, read_run


def write_report(folder: Path) -> Path:
    """Write the run's `report.html`, and return its path."""
    run = read_run(folder)
    path = run.saved.path / "report.html"
    pieces = _environment().get_template("report.html").generate(_context(run))
    try:
        # As bytes: the policy names the style and the script by their hashes, so line ends must stay as they are.
        with replacing(path) as file:
            file.writelines(piece.encode(errors="replace") for piece in pieces)
    except OSError as error:
        raise MailyardError(f"Cannot write {path}: {error.strerror}.") from error
    return path


def _context(run: Run) -> dict[str, object]:
    results = run.results
    style, script = _asset("report.css") + _asset("episode.css"), _asset("report.js")
    return {
        "run": run,
        "style": style,
        "script": script,
        "policy": f"default-src 'none'; img-src 'self' file:; style-src {_hash(style)}; script-src {_hash(script)}; "
        "base-uri 'none'; form-action 'none'",
        "overall": figures.summarise(results),
        "by": {field: figures.summaries_by(results, field) for field in ("task", "skin", "difficulty")},
        "stops": Counter(result.stop for result in results),
        "pass_k": figures.pass_k(results),
        "flags": figures.flag_rates(results),
        "tokens": figures.tokens(results),
        "control": figures.contrasts(figures.control_pairs(results)),
        "control_tasks": (figures.GUI_TASK, figures.API_TASK),
        # One at a time, so that a large run is never in memory whole.
        "replays": ((result, replay_of(run.saved, result)) for result in results),
    }


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("mailyard.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    filters = (wording.number, wording.interval, counted, wording.clipped, figures.penalty)
    environment.filters.update({function.__name__: function for function in filters})
    return environment


def _asset(name: str) -> str:
    return (files("mailyard.report") / "templates" / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"

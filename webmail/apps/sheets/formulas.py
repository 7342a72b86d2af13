"""What is typed into free cells, and what comes of it."""

import json
import re
import subprocess
import sys
from functools import lru_cache
from pathlib import Path

from webmail.errors import Refused
from webmail.formats.sheets import Cell, Sheet, read_cell, read_sheets
from webmail.store.shared import read_blob

Place = tuple[int, int, int]
"""A sheet counted from 0, then a row and a column counted from 1."""

MAX_TYPED, MAX_RESULTS, SECONDS = 1000, 20_000, 10
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")
_UNREPEATABLE = re.compile(r"(?<![A-Z])(NOW|TODAY|RAND|RANDBETWEEN|RANDARRAY|INFO)\s*\(")


@lru_cache(maxsize=8)
def sheets_of(blob: str, suffix: str) -> list[Sheet]:
    return read_sheets(read_blob(blob), suffix)


def check_typed(text: str) -> None:
    if len(text) > MAX_TYPED:
        raise Refused(f"A cell holds at most {MAX_TYPED:,} characters.")
    if text.startswith("=") and (found := _UNREPEATABLE.search(_QUOTED.sub('""', text).upper())):
        raise Refused(f"{found[1]} isn't available here, since its result changes by itself. Type the value instead.")


@lru_cache(maxsize=32)
def results(blob: str, suffix: str, typed: tuple[tuple[Place, str], ...]) -> dict[Place, Cell]:
    """The cells that lie over the file's: what was typed, with formulas replaced by their results."""
    constants = {place: read_cell(text) for place, text in typed if not text.startswith("=")}
    formulas = [[*place, text] for place, text in typed if text.startswith("=")]
    if not formulas:
        return constants
    sheets = sheets_of(blob, suffix)
    cells = constants | {
        (index, row, column): cell
        for index, sheet in enumerate(sheets)
        for row, line in enumerate(sheet.rows, 1)
        for column, cell in enumerate(line, 1)
        if cell.text
    }
    values = [[*place, cell.text, cell.number, cell.is_date] for place, cell in cells.items()]
    job = {"names": [sheet.name for sheet in sheets], "values": values, "formulas": formulas, "limit": MAX_RESULTS}
    command = [sys.executable, "-P", str(Path(__file__).with_name("engine.py"))]
    try:
        done = subprocess.run(command, input=json.dumps(job).encode(), capture_output=True, timeout=SECONDS, check=True)
    except subprocess.TimeoutExpired:
        raise Refused(f"The formula took over {SECONDS} seconds to calculate. Try a smaller range.") from None
    except subprocess.CalledProcessError:
        raise Refused("The formula could not be calculated.") from None
    found = json.loads(done.stdout)
    return constants | {(sheet, row, column): Cell(text, number) for sheet, row, column, text, number in found}

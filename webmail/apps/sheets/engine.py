"""A program that calculates with IronCalc, from JSON to JSON. It runs apart so that a runaway formula can be ended."""

import json
import sys
from typing import Any

import ironcalc


def calculate(job: dict[str, Any]) -> list[list[Any]]:
    """`[sheet, row, column, text, number]` for each cell that a formula fills."""
    model = ironcalc.create("book", "en", "UTC")
    for index, name in enumerate(job["names"]):
        if index:
            model.add_sheet(name)
        else:
            model.rename_sheet(0, name)
    given = set()
    for sheet, row, column, text, number, is_date in job["values"]:
        given.add((sheet, row, column))
        if number is None:
            model.update_cell_with_text(sheet, row, column, text)
        elif is_date:
            # Typed in, a date gets the format that MIN and the like pass on to their result.
            model.set_user_input(sheet, row, column, "2000-01-01")
        if number is not None:
            model.update_cell_with_number(sheet, row, column, number)
    for sheet, row, column, formula in job["formulas"]:
        model.set_user_input(sheet, row, column, formula)
    model.evaluate()
    places = [place for place in model.get_all_cells() if place not in given][: job["limit"]]
    values = [model.get_cell_value(*place) for place in places]
    return [
        [*place, model.get_formatted_cell_value(*place)[:2000], value if isinstance(value, float) else None]
        for place, value in zip(places, values, strict=True)
    ]


if __name__ == "__main__":
    json.dump(calculate(json.load(sys.stdin)), sys.stdout)

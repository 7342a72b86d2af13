"""Figures as the page and the terminal print them."""

from mailyard.printing import counted
from mailyard.report.intervals import Estimate


def number(value: float, percent: bool = False, signed: bool = False) -> str:
    sign = "+z" if signed else "z"
    return f"{value:{sign}.1%}" if percent else f"{value:{sign}.3f}"


def interval(estimate: Estimate, percent: bool = False, signed: bool = False) -> str:
    if estimate.interval is None:
        return "no interval"
    return " to ".join(number(end, percent, signed) for end in estimate.interval)


def clipped(text: str, length: int = 2000) -> str:
    return text if len(text) <= length else f"{text[:length]}… ({counted(len(text) - length, 'more character')})"

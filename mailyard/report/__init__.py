"""A run's figures, its `report.html`, and the comparison of two runs. `docs/reports.md` gives the methods."""

from mailyard.report.page import write_report

__all__ = ["write_report"]

"""Showing that a task's score can be trusted, by playing it rightly and wrongly with no browser."""

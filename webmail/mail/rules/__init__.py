"""Filters and rules."""

"""Checks, collateral damage and the score. Graders read the database and never write to it."""

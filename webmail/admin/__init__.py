"""Read-only admin pages for the rows of an episode."""

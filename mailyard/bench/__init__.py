"""`mailyard bench`: the environment's own speed and size. `docs/performance.md` gives each measure's method."""

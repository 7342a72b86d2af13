"""Short tasks of one ability each. Most can also be one job of a workday."""

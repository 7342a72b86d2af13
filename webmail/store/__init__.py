"""How an episode's rows are copied, changed, journalled and undone."""

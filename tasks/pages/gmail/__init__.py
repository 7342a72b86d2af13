"""Page objects for the Gmail skin."""

"""Page objects for the Outlook skin."""

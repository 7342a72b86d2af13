"""The operations and queries that every skin and API shares."""

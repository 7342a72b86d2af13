"""The vocabulary of checks. Each is data: a registered type with JSON arguments."""

"""The names that users give to Quick Steps and search folders."""

MAX_NAME = 255


def tidy_name(name: str, noun: str) -> str:
    """For a validator: raises `ValueError` for a name that is empty or too long."""
    name = " ".join(name.split())
    if not name:
        raise ValueError(f"Enter a name for the {noun}.")
    if len(name) > MAX_NAME:
        raise ValueError(f"A {noun}'s name can have at most {MAX_NAME} characters.")
    return name

"""`mailto:` links (RFC 6068)."""

from urllib.parse import unquote

MAILTO_FIELDS = ("to", "cc", "bcc", "subject", "body")


def read_mailto(url: str) -> dict[str, str] | None:
    """The fields that the link fills in, or None if it is another kind of link. A `+` in it is not a space."""
    scheme, _, rest = url.partition("#")[0].partition(":")
    if scheme.lower() != "mailto":
        return None
    to, _, query = rest.partition("?")
    found: dict[str, list[str]] = {}
    for pair in (f"to={to}", *query.split("&")):
        name, _, value = pair.partition("=")
        if value and name.lower() in MAILTO_FIELDS:
            found.setdefault(name.lower(), []).append(unquote(value).replace("\0", ""))
    return {name: values[0] if name in ("subject", "body") else ", ".join(values) for name, values in found.items()}

"""Small files of filters for tests."""

from xml.sax.saxutils import quoteattr


def gmail_xml(*filters):
    """Each filter is a dict of its properties."""
    entries = (
        "".join(f"  <apps:property name={quoteattr(k)} value={quoteattr(v)}/>\n" for k, v in each.items())
        for each in filters
    )
    return (
        "<?xml version='1.0' encoding='UTF-8'?>\n"
        "<feed xmlns='http://www.w3.org/2005/Atom' xmlns:apps='http://schemas.google.com/apps/2006'>\n"
        + "".join(f" <entry>\n{entry} </entry>\n" for entry in entries)
        + "</feed>\n"
    )


def thunderbird_rule(condition, *actions, name="Rule", type=17, enabled="yes"):
    """An action is its name, or `name=value`."""
    lines = [("name", name), ("enabled", enabled), ("type", str(type))]
    for action in actions or ["AddTag=hit"]:
        lines += zip(("action", "actionValue"), action.split("=", 1), strict=False)
    lines.append(("condition", condition.replace('"', '\\"')))
    return "".join(f'{key}="{value}"\n' for key, value in lines)


def thunderbird_dat(*rules):
    return 'version="9"\nlogging="no"\n' + "".join(rules)

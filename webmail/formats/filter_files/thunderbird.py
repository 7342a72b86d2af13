"""Thunderbird's msgFilterRules.dat: lines of `key="value"`, where each `name` starts a filter."""

import re
from base64 import b64decode
from dataclasses import dataclass, field
from urllib.parse import unquote

from webmail.errors import Refused
from webmail.formats.items import folder_of

_LINE = re.compile(r'(\w+)\s*=\s*"(.*)"')
_QUOTED = r'"(?:\\.|[^"\\])*"'
_TERM = re.compile(rf'\s*(AND|OR)\s*\(({_QUOTED}|[^,"]+),([^,]+),({_QUOTED}|[^)]*)\)', re.IGNORECASE)
_OPERATORS = {
    *("contains", "doesn't contain", "is", "isn't", "is empty", "isn't empty", "begins with", "ends with"),
    *("is before", "is after", "is higher than", "is lower than", "is greater than", "is less than"),
    *("is in ab", "isn't in ab", "matches", "doesn't match"),
}


@dataclass(frozen=True)
class Term:
    """`field` is one of Thunderbird's own in lower case, or with `custom` the name of a header."""

    field: str
    operator: str
    value: str
    custom: bool = False


@dataclass
class ThunderbirdFilter:
    """`actions` pairs a name in lower case with its value. `fault` is the first thing that could not be read."""

    where: str
    name: str
    enabled: bool = True
    type: int = 17
    actions: list[tuple[str, str]] = field(default_factory=list)
    condition: str | None = None
    fault: str = ""


def read_thunderbird(text: str) -> list[ThunderbirdFilter]:
    filters: list[ThunderbirdFilter] = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        found = _LINE.fullmatch(line)
        key, value = (found[1].lower(), _unescaped(found[2])) if found else ("", "")
        if key == "name":
            filters.append(ThunderbirdFilter(f'Line {number}, "{value[:100]}"', value))
        elif not line or key in ("version", "logging", "description"):
            continue
        elif not filters:
            raise Refused(f'Line {number} comes before any filter\'s name="…", so the file is damaged.')
        elif not _take(filters[-1], key, value):
            filters[-1].fault = filters[-1].fault or f"Line {number} can't be read: {line[:80]}"
    return filters


def _take(rule: ThunderbirdFilter, key: str, value: str) -> bool:
    match key:
        case "enabled" if value.lower() in ("yes", "no"):
            rule.enabled = value.lower() == "yes"
        case "type" if re.fullmatch("[0-9]{1,6}", value):
            rule.type = int(value)
        case "action":
            rule.actions.append((value.lower(), ""))
        case "actionvalue" | "customid" if rule.actions:
            rule.actions[-1] = (rule.actions[-1][0], value)
        case "condition" if rule.condition is None:
            rule.condition = value.strip()
        case _:
            return False
    return True


def read_condition(text: str) -> tuple[list[Term], bool]:
    """The terms, of which `ALL` has none, and whether any one of them will do. Raises `Refused`."""
    if re.fullmatch(r"((AND|OR)\s+)?ALL", text, re.IGNORECASE):
        return [], False
    terms, joints, position = list[Term](), [], 0
    while position < len(text) or not terms:
        found = _TERM.match(text, position)
        if not found:
            raise Refused(f"Its condition can't be read from here on: {text[position:][:80] or '(nothing)'}")
        name, operator = found[2].strip(), found[3].strip().lower()
        if operator not in _OPERATORS:
            raise Refused(f'"{operator[:50]}" is not one of Thunderbird\'s own operators.')
        custom = name.startswith('"')
        terms.append(Term(_unquoted(name) if custom else name.lower(), operator, _unquoted(found[4]), custom))
        joints.append(found[1].upper())
        position = found.end()
    if len(set(joints)) > 1:
        raise Refused("Its condition mixes AND and OR.")
    return terms, joints[0] == "OR"


def read_folder(uri: str) -> str:
    """The path of a folder such as `imap://me@host/INBOX/Lists`, without its account. Raises `Refused`."""
    found = re.fullmatch(r"(\w+)://[^/]*/(.*)", uri.strip())
    names = [unquote(name).replace("/", "-") for name in found[2].split("/")] if found else []
    if found and found[1].lower() == "imap":
        names = [re.sub(r"&([A-Za-z0-9+,]{3,}|)-", _from_utf7, name) for name in names]
    if path := "/".join(folder_of([name for name in names if name not in ("[Gmail]", "[Google Mail]")])):
        return path
    raise Refused(f'"{uri[:100]}" is not the address of a folder.')


def _from_utf7(run: re.Match[str]) -> str:
    """IMAP spells what is not ASCII in its own variant of UTF-7."""
    try:
        return b64decode(run[1] + "==", b"+,").decode("utf-16-be").replace("\0", "") or "&"
    except ValueError:
        return run[0]


def _unescaped(text: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", text)


def _unquoted(text: str) -> str:
    return text[1:-1].replace('\\"', '"') if re.fullmatch(_QUOTED, text) else text

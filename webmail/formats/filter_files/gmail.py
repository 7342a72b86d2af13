"""Gmail's mailFilters.xml: an Atom feed with an entry for each filter, which is a list of named properties."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from xml.etree.ElementTree import Element, ParseError, SubElement, indent, tostring
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from webmail.errors import Refused
from webmail.formats.letter import Address

Properties = list[tuple[str, str]]

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_NAMESPACES = {"xmlns": "http://www.w3.org/2005/Atom", "xmlns:apps": "http://schemas.google.com/apps/2006"}


@dataclass(frozen=True)
class GmailFilter:
    where: str
    properties: Properties


def read_gmail(text: str) -> list[GmailFilter]:
    try:
        # XML allows nothing ahead of its declaration, and the text is decoded already.
        feed: Element = fromstring(re.sub(r"\A(\s*)<\?xml[^>]*>", r"\1", text, flags=re.IGNORECASE), forbid_dtd=True)
    except ParseError as error:
        line, column = error.position
        cause = ErrorString(error.code)
        raise Refused(f"This XML is damaged or cut short at line {line}, column {column + 1}: {cause}.") from None
    except DefusedXmlException:
        raise Refused("This XML has a DOCTYPE, which Gmail's filter files never have. Remove it.") from None
    if _name(feed.tag) != "feed":
        raise Refused(f"This XML is not a file of Gmail's filters: its root is <{_name(feed.tag)[:50]}>, not <feed>.")
    entries = enumerate(_within(feed, "entry"), 1)
    return [GmailFilter(f"Filter {number}", list(map(_pair, _within(each, "property")))) for number, each in entries]


def write_gmail(filters: Iterable[Properties], author: Address, now: datetime) -> str:
    filters = list(filters)
    updated = f"{now.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
    feed = Element("feed", _NAMESPACES)
    numbers = ",".join(str(number + 1) for number in range(len(filters)))
    _add(feed, title="Mail Filters", id=f"tag:mail.google.com,2008:filters:{numbers}", updated=updated)
    _add(SubElement(feed, "author"), name=author.name, email=author.email)
    for number, properties in enumerate(filters, 1):
        entry = SubElement(feed, "entry")
        SubElement(entry, "category", term="filter")
        _add(entry, title="Mail Filter", id=f"tag:mail.google.com,2008:filter:{number}", updated=updated, content="")
        for name, value in properties:
            SubElement(entry, "apps:property", name=name, value=value)
    indent(feed, "\t")
    return f"<?xml version='1.0' encoding='UTF-8'?>\n{tostring(feed, 'unicode')}\n"


def _add(parent: Element, **texts: str) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = NOT_IN_XML.sub("", text)


def _name(tag: str) -> str:
    return tag.rpartition("}")[2].lower()


def _within(parent: Element, name: str) -> list[Element]:
    return [child for child in parent if _name(child.tag) == name]


def _pair(element: Element) -> tuple[str, str]:
    attributes = {_name(key): value.strip() for key, value in element.items()}
    return attributes.get("name", ""), attributes.get("value", (element.text or "").strip())

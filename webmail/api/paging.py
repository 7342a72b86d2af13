"""Google's paging. A token names the last item given, so changing a page's mail does not shift the next page."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from webmail.api.calls import Call, Json
from webmail.errors import Refused

T = TypeVar("T")

PAGING = ("maxResults", "pageToken")


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    total: int
    next_token: str

    def answer(self, key: str, items: list[Json]) -> Json:
        """An empty list leaves its key out, and so does the last page its token."""
        return {name: value for name, value in {key: items, "nextPageToken": self.next_token}.items() if value}


def paginate(
    call: Call, items: Iterable[T], order: Callable[[T], tuple[int, ...]], default: int = 100, cap: int = 500
) -> Page[T]:
    """The page that the call asks for, ascending by `order`, which must tell any two items apart."""
    size = min(call.number("maxResults", default) or default, cap)
    rest = ordered = sorted(items, key=order)
    if token := call.text("pageToken"):
        after = _decode(token)
        rest = [item for item in ordered if order(item) > after]
    return Page(rest[:size], len(ordered), _encode(order(rest[size - 1])) if len(rest) > size else "")


def _encode(position: tuple[int, ...]) -> str:
    return ("after " + " ".join(map(str, position))).encode().hex()


def _decode(token: str) -> tuple[int, ...]:
    try:
        position = tuple(map(int, bytes.fromhex(token).split()[1:]))
    except ValueError:
        position = ()
    if not position or _encode(position) != token:
        raise Refused("Invalid pageToken")
    return position

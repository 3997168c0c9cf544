"""The wearer's lists, as a hub keeps them."""

from typing import Annotated

from pydantic import AwareDatetime, Field

from oracle.common.protocol.wire import Id, Message, Sealable
from oracle.common.text.words import MAX_LINE_CHARS

SHOPPING, TO_DO = "shopping", "to-do"
UNTITLED = "(no title)"
MAX_LISTS, MAX_LIST_ITEMS = 100, 2_000  # the second, on all lists together
MAX_NAME_CHARS, MAX_ITEM_CHARS = 80, 300

ListName = Annotated[str, Field(min_length=1, max_length=MAX_NAME_CHARS)]  # without "list"


class ListItem(Sealable):
    """One on the to-do list is a view of a reminder, and has that one's id."""

    id: Id
    list: ListName
    text: str = Field(min_length=1, max_length=2 * MAX_LINE_CHARS)  # as long as a plan's title
    at: AwareDatetime
    source: Id
    ticked: AwareDatetime | None = None


class ListHeading(Message):
    """That a list was started, so that it is there even when it is empty."""

    id: Id
    name: ListName
    at: AwareDatetime
    source: Id


class ListsMirror(Message):
    """All but the to-do list, which is in the day's mirror. Ids hold no word."""

    headings: tuple[ListHeading, ...] = ()
    items: tuple[ListItem, ...] = ()  # oldest first
    revision: int = Field(default=0, ge=0, lt=2**53)  # the later of two copies has the higher
    withdrawn: tuple[Id, ...] = ()  # the last that went, since one that is missing may only be new
    applied: tuple[Id, ...] = ()  # the phones' last changes, none of which is made twice

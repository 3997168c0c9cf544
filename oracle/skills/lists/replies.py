"""What this skill says."""

from collections.abc import Sequence
from enum import StrEnum

from oracle.common.protocol.lists import ListItem
from oracle.common.text.phrases import capital, listed, some

MOST_READ = 12  # items at a time


class ListLine(StrEnum):
    # These four open replies, and are listed only to be rendered ahead.
    ADDED_OPENING = "Added to"
    SHOPPING_ADDED_OPENING = "Added to your shopping list —"
    SHOPPING_OPENING = "Your shopping list"
    TICKED_OPENING = "Ticked off"
    ASK_ITEMS = "What should I add?"
    ASK_NAME = "What should I call it?"
    ASK_REMOVE = "What should I take off?"
    ASK_GO_ON = "Shall I go on?"
    NO_LISTS = "You have nothing on any list."
    LEFT_ALONE = "Okay. I've left it as it is."
    CHANGED_MEANWHILE = "That's no longer on the list."
    NOTHING_TO_RESTORE = "There's nothing to put back."
    WAS_THERE = "That was there already, so I've left it."
    IN_ITS_CALENDAR = "A synced reminder can be ticked off, but removed only in its calendar."


def your(name: str | None) -> str:
    if name and name[0].isupper() and name.split()[0].endswith(("'s", "’s")):
        return f"{name} list"
    return f"your {name} list" if name else "any list"


def told(items: Sequence[ListItem] | Sequence[str]) -> str:
    return some([each if isinstance(each, str) else each.text for each in items], MOST_READ)


def by_list(items: Sequence[ListItem], opening: str) -> str:
    """Such as "Taken off your shopping list — leeks.", for each list."""
    names = dict.fromkeys(item.list for item in items)
    return " ".join(
        f"{opening} {your(name)} — {told([item for item in items if item.list == name])}."
        for name in names
    )


def no_such_list(name: str) -> str:
    return f"You have no {name} list."


def not_there(items: Sequence[str], name: str | None) -> str:
    return f"I don't see {told(items)} on {your(name)}."


def which_list(names: Sequence[str]) -> str:
    return f"Which list: {listed(names).replace(f' and {names[-1]}', f' or {names[-1]}')}?"


def title(name: str) -> str:
    return capital(f"{name} list")

"""Telling the later of two copies of the lists, and making one of them."""

from collections.abc import Container

from oracle.common.protocol.lists import ListsMirror
from oracle.common.text.words import words
from oracle.skills.agenda.state import latest


def ids_in(lists: ListsMirror) -> set[str]:
    return {item.id for item in lists.items} | {heading.id for heading in lists.headings}


def succession(before: ListsMirror, after: ListsMirror) -> dict[str, object]:
    """The fields by which `after` shows that it followed `before`."""
    held = ids_in(after)
    gone = latest(before.withdrawn, sorted(ids_in(before) - held))
    return {"revision": before.revision + 1, "withdrawn": tuple(k for k in gone if k not in held)}


def merged(ours: ListsMirror, theirs: ListsMirror, deleted: Container[str]) -> ListsMirror:
    """All of both, less what either has taken off. Where they differ, the later one counts."""
    later, earlier = (ours, theirs) if ours.revision >= theirs.revision else (theirs, ours)
    # An id that the earlier took off is in the later only by an undo, or if the two have parted.
    # Then it is kept, since an item too many does less harm than one too few.
    settled = ids_in(later) | set(later.withdrawn)
    wanted = {
        (item.list, *words(item.text))
        for item in later.items
        if not (item.ticked or item.is_sealed)
    }
    names = {heading.name for heading in later.headings}
    items = [
        *later.items,
        *(
            i
            for i in earlier.items
            if i.id not in settled and (i.list, *words(i.text)) not in wanted
        ),
    ]
    headings = [
        *later.headings,
        *(each for each in earlier.headings if each.id not in settled and each.name not in names),
    ]
    held = ids_in(later)
    return ListsMirror(
        headings=tuple(heading for heading in headings if heading.id not in deleted),
        items=tuple(sorted((i for i in items if i.id not in deleted), key=lambda item: item.at)),
        revision=later.revision + 1,
        withdrawn=tuple(k for k in latest(earlier.withdrawn, later.withdrawn) if k not in held),
        applied=latest(earlier.applied, later.applied),
    )

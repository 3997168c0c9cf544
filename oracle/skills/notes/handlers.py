"""Keeping a note or a preference, and saying what it took the place of."""

from collections.abc import Sequence
from dataclasses import replace

from oracle.common.grammar.stances import contradicts, stance
from oracle.common.protocol.wire import Source
from oracle.common.text.phrases import some
from oracle.common.text.words import words
from oracle.core.outcomes import Context, Outcome
from oracle.recall.notes.histories import Told
from oracle.recall.notes.statements import Arity
from oracle.recall.store import Vault
from oracle.recall.vault import Kind, Memory
from oracle.skills.notes.history import Notebook
from oracle.skills.notes.requests import Note
from oracle.skills.profile import handlers as profile
from oracle.skills.profile.replies import ProfileLine
from oracle.skills.profile.requests import Preference
from oracle.skills.profile.store import Profile

_TASTES = ("like", "prefer", "favorite")


def note(request: Note, context: Context) -> Outcome:
    if (text := request.value) is None:
        asks = ProfileLine.ASK_VALUE if request.of else ProfileLine.ASK_REMEMBER
        return Outcome(asks, awaits=request)
    gate, kept = context.gate, Outcome(kept=request)
    read_back = context.by_voice or context.reworded or request.unbidden
    if old := _said_before(text, context):
        gate[Vault].rows.renew(old, context.now)
        kept = replace(kept, undo=lambda _: ProfileLine.KEPT_ALREADY)
        return _confirmed(kept, text, [], context, read_back=read_back)
    gate[Vault].keep(Memory(Kind.NOTE, context.now, text, source=context.source))
    replaced = _replaced_by(text, context)
    return _confirmed(
        _retiring(kept, replaced, context), text, replaced, context, read_back=read_back
    )


def preference(request: Preference, context: Context) -> Outcome:
    if (text := request.value) is None:
        return Outcome(ProfileLine.ASK_REMEMBER, awaits=request)
    opposed = [old for old in context.gate[Profile].user.preferences if contradicts(text, old)]
    kept = profile.preference(request, text, context)
    replaced = _replaced_by(text, context)
    read_back = context.reworded or (context.by_voice and stance(text).manner not in _TASTES)
    kept = _retiring(kept, replaced, context)
    return _confirmed(kept, text, replaced, context, read_back=read_back, opposed=opposed)


def _said_before(text: str, context: Context) -> Memory | None:
    """A second dose is a second entry, and a second "tomorrow" may be another day."""
    said, gate = words(text), context.gate
    same = [t for t in gate[Notebook].histories.all if t.note[:1].lower() == text[:1].lower()]
    same = [told for told in same if words(told.note) == said and told.key]
    for told in same[-1:]:
        dated = told.day and told.day.relative and told.at and told.at.date() != context.now.date()
        if all(t.holds for t in same if t.key == told.key) and not (
            dated or told.says.arity is Arity.DEED
        ):
            held = gate[Vault].rows.where("kind = 'note' AND key = ?", [told.key])
            return next(iter(held.values()), None)
    return None


def _replaced_by(text: str, context: Context) -> list[Told]:
    """Other than what only said the same."""
    new = [told for told in context.gate[Notebook].histories.all if told.note == text]
    return [
        old
        for told in new
        if told.key == new[-1].key
        for old in told.replaces
        if old.key != told.key and not told.only_repeats(old)
    ]


def _retiring(kept: Outcome, replaced: list[Told], context: Context) -> Outcome:
    """An old address leaves the profile, and is still there for "what was it before"."""
    outdated = context.gate[Notebook].histories.outdated()
    put_back = profile.retire(context.gate, {old.note for old in replaced if old.key in outdated})
    if put_back is None:
        return kept

    def undo(context: Context) -> str:
        told = kept.undo(context) if kept.undo else ""
        return put_back(context) or told

    return replace(kept, undo=undo)


def _confirmed(
    kept: Outcome,
    text: str,
    replaced: list[Told],
    context: Context,
    *,
    read_back: bool,
    opposed: Sequence[str] = (),
) -> Outcome:
    """As quotations, the words stay out of the Brain's history."""
    olds = [Source(at=old.at, text=old.says.text) for old in replaced]
    olds += [Source(text=old) for old in opposed if all(old != each.text for each in olds)]
    if not (read_back or olds):
        return replace(kept, reply=ProfileLine.REMEMBERED)
    reply = ProfileLine.REMEMBERED + f" “{text}”." * read_back
    if olds:
        reply += f" That replaces {some([f'“{old.text}”' for old in olds])}."
    new = [Source(at=context.now, text=text)] * read_back
    return replace(kept, reply=reply, sources=(*new, *olds))

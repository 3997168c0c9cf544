"""Names, preferences and notes."""

from oracle import persona
from oracle.common.text.words import gist, stem, words
from oracle.language.preferences import contradicts, repeats, stance
from oracle.language.requests import Name, Note, Preference
from oracle.memory.user_model import MAX_PREFERENCES, shortened
from oracle.memory.vault import Kind, Memory
from oracle.persona import Line
from oracle.skills.base import Context, Outcome


def name(request: Name, context: Context) -> Outcome:
    if request.value is None:
        return Outcome(Line.ASK_NAME, awaits=request)
    new = request.value
    context.gate.learn(lambda user: user.changed(name=new).dated(user, context.now, name=[new]))
    return Outcome(persona.named(request.value), kept=request)


def preference(request: Preference, context: Context) -> Outcome:
    if (new := request.value) is None:
        return Outcome(Line.ASK_REMEMBER, awaits=request)
    gate = context.gate

    def superseded(old: str) -> bool:
        return old == shortened(new) or repeats(new, old) or contradicts(new, old)

    noted = {old.text for old in gate.memories([Kind.PREFERENCE])}
    replaced = set(filter(superseded, noted))
    stale = {shortened(text) for text in replaced}
    held = [old for old in gate.user.preferences if not superseded(old) and old not in stale]
    held.append(shortened(new))
    # Notes are written first and removed last, so that a crash in between loses nothing.
    # One that such a crash left behind is not written again.
    overflow = [old for old in held[:-MAX_PREFERENCES] if not old.endswith("…")]
    for text in overflow + ([new] if new != shortened(new) else []):
        if text not in noted:
            taught = text != new and gate.user.last_said("preferences", text)
            gate.keep(Memory(Kind.PREFERENCE, taught or context.now, text))
    gate.learn(
        lambda user: user.changed(preferences=tuple(held[-MAX_PREFERENCES:])).dated(
            user, context.now, preferences=held[-1:]
        )
    )
    if not (taste := stance(new)).liked:
        disliked = gist(taste.subject)
        gate.forget_from_profile(lambda field, text: field == "topics" and {stem(text)} == disliked)
    gate.forget_memories(
        lambda old: old.text in replaced and (old.text != new or new == shortened(new)),
        [Kind.PREFERENCE],
    )
    return Outcome(Line.REMEMBERED, kept=request)


def note(request: Note, context: Context) -> Outcome:
    if (text := request.value) is None:
        return Outcome(Line.ASK_REMEMBER, awaits=request)
    gate, said = context.gate, words(text)
    if repeated := [old for old in gate.memories([Kind.NOTE]) if words(old.text) == said]:
        gate.keep_again(repeated[0], context.now)
    else:
        gate.keep(Memory(Kind.NOTE, context.now, text))
    return Outcome(Line.REMEMBERED, kept=request)

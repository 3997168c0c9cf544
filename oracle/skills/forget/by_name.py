"""Forgetting a thing that is named, or all that mentions a subject."""

from collections.abc import Sequence
from dataclasses import replace

from oracle.common.grammar.stances import stance
from oracle.common.protocol.wire import Question, Source
from oracle.common.sources import SOMEONE
from oracle.common.text.phrases import which
from oracle.common.text.synonyms import key_roots
from oracle.common.text.words import content_words, is_only_a_label, words
from oracle.core.actions import Consult, Consulted
from oracle.core.outcomes import Context, Outcome
from oracle.core.parser import Parser
from oracle.core.requests import Option
from oracle.privacy.forgetting import Forgetting
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.items import LINE, Item, Role, Target, tally
from oracle.recall.inquiry import Recollection, read_inquiry
from oracle.recall.store import Vault
from oracle.skills.answers.places import placed_with
from oracle.skills.answers.requests import Locate
from oracle.skills.forget import choosing, naming
from oracle.skills.forget import replies as say
from oracle.skills.forget.at_length import reading
from oracle.skills.forget.mentions import clauses
from oracle.skills.forget.naming import Fit, Versions
from oracle.skills.forget.replies import ForgetLine, went_too
from oracle.skills.forget.reporting import ask_about, ask_first, carry_out
from oracle.skills.forget.requests import Forget
from oracle.skills.profile.store import Profile

_MOST_OFFERED = 4
_MOST_COMPARED = 100


def forget_named(request: Forget, name: str, context: Context) -> Outcome:
    gate = context.gate
    question = gate[Parser].parse(f"tell me {name}", context.now)
    placed = question.subject if isinstance(question, Locate) else None  # "where I left my bike"
    if not placed and is_only_a_label(name):
        return Outcome(ForgetLine.NAME_ONE)
    fit = naming.placings(gate, placed) if placed else naming.named(gate, name)
    if request.among:
        fit = Fit([thing for thing in fit.things if thing[0].key in dict(request.among)])
    if not (fit.things or placed) and (several := _each_named(gate, name)):
        return ask_first(choosing.of_things(gate, several))
    if not fit.things:
        return carry_out(Forgetting(), "", gate) if placed else _forget_said(name, context)
    if len(fit.things) > 1 and words(name)[0] == "all":
        return ask_first(choosing.of_things(gate, [i for thing in fit.things for i in thing]))
    if len(fit.things) > 1:
        return _which(request, fit.things, context)
    (thing,) = fit.things
    forgetting, reply = choosing.of_things(gate, thing), say.one_forgotten(thing)
    if any(thing[0].key in part.links for part in forgetting.selection.things):
        return ask_first(forgetting)
    # "Forget the car" is as likely to be said to a friend. "Forget my locker number" is not.
    plain = placed or request.among or {"my", "i", "i'm", "that"} & set(words(context.said)[:3])
    if thing[0].repeats or not (fit.is_sure and (context.follows_wake or plain or context.awaited)):
        return ask_about(thing, forgetting)
    others = placed_with(gate, placed, context.now) if placed else []
    caveat = (
        went_too(others) if others else "" if placed else _left_in_ledger(name, forgetting, gate)
    )
    return carry_out(forgetting, reply, gate, caveat)


def _each_named(gate: PrivacyGate, names: str) -> list[Item]:
    """For "my PIN and my locker"."""
    fits = [naming.named(gate, name) for name in parts] if len(parts := clauses(names)) > 1 else []
    return [item for fit in fits for thing in fit.things for item in thing]


def _which(request: Forget, things: Sequence[Versions], context: Context) -> Outcome:
    if not request.every:
        labels = say.labels([thing[0] for thing in things])
        among = tuple(
            Option(thing[0].key, label) for thing, label in zip(things, labels, strict=True)
        )
        return Outcome(which(labels), awaits=replace(request, among=among))
    forgetting = choosing.of_things(context.gate, [item for thing in things for item in thing])
    if len(things) > _MOST_OFFERED or any(thing[0].repeats for thing in things):
        return ask_first(forgetting)
    return carry_out(forgetting, say.forgotten(forgetting.selection), context.gate)


def _left_in_ledger(name: str, forgetting: Forgetting, gate: PrivacyGate) -> str:
    """Recall could still find these, so it would be untrue to say no more."""
    going = {item.key for item in forgetting.selection.items}
    lines = gate[Vault].select(Target((Role.TALK,), about=key_roots(name)))
    left = sum(line.key not in going and not line.kind for line in lines)
    return say.still_mentioned(left, " ".join(content_words(name)) or name) if left else ""


def _forget_said(name: str, context: Context) -> Outcome:
    """Nothing that was taught has that name, but it may have come up in talk."""
    gate = context.gate
    if stance(name).manner != "other":
        found = choosing.carrying_nothing_else(gate, choosing.restatements(gate, name), ())
        forgetting = choosing.of_statement(gate, name, found)
    else:
        own = words(name)[:1] == ["my"]  # which another speaker's "my locker" is not
        found = [
            item
            for item in choosing.mentioning(gate, name)
            if item.role is not Role.THING
            and not (own and item.speaker not in (None, SOMEONE) and "your" not in words(item.text))
        ]
        forgetting = choosing.of_mentions(gate, name, found)
    return _at_once_if_small(forgetting, name, context)


def forget_mentions(subject: str, context: Context) -> Outcome:
    def choose(gate: PrivacyGate) -> tuple[list[Item], Forgetting]:
        found = choosing.mentioning(gate, subject)
        return found, choosing.of_mentions(gate, subject, found)

    about = Target(about=key_roots(subject))
    return reading(context.gate, about, choose, lambda made: _mentioned(subject, context, *made))


def _mentioned(
    subject: str, context: Context, found: Sequence[Item], forgetting: Forgetting
) -> Outcome:
    gate, things = context.gate, forgetting.selection.things
    if len(things) == 1 and context.follows_wake and not things[0].repeats:
        own = {item.key for item in choosing.of_things(gate, things).selection.items}
        if all(item.key in own or item.role is Role.DRAWN for item in found):
            return carry_out(forgetting, say.one_forgotten(things), gate, may_have_left=True)
    return ask_first(forgetting) if things else _at_once_if_small(forgetting, subject, context)


def _at_once_if_small(forgetting: Forgetting, name: str, context: Context) -> Outcome:
    """For talk alone. One line is no more than one taught thing."""
    gate, selection = context.gate, forgetting.selection
    counts = tally(selection.items)
    if counts.get(LINE, 0) > 1 or (counts and not context.follows_wake):
        return ask_first(forgetting)
    lines = [item for item in selection.items if item.role is Role.TALK]
    reply = (
        say.one_forgotten(lines[:1])
        if lines
        else say.forgotten(selection)
        if selection.items
        else ""
    )
    nothing = carry_out(forgetting, reply, gate, may_have_left=True)
    return nothing if selection.items else _by_meaning(name, nothing, context)


def _by_meaning(name: str, nothing: Outcome, context: Context) -> Outcome:
    """Recall finds a word by another that means the same, so that is tried before giving up."""
    gate = context.gate
    things = [item for item in gate.select(Target((Role.THING,))) if item.noun != "voiceprint"]
    if not things:
        return nothing

    def offer(found: Consulted) -> Outcome:
        texts = [source.text for source in found.answer.sources] if found.answer else []
        for thing in ([item] for text in texts for item in things if item.text == text):
            return ask_about(thing, choosing.of_things(gate, thing), ForgetLine.NOT_BY_THAT_NAME)
        return nothing

    unindexed = [Source(text=item.text) for item in things if item.store != gate[Vault].name]
    recollection = Recollection(
        read_inquiry(name, context.local, gate[Vault].index, gate[Profile].user.name),
        gate[Vault].index.for_another_thread(),
        tuple(unindexed[-_MOST_COMPARED:]),
        by_synonym=True,
    )
    question = Question(query=name, personal=True)
    return Outcome(action=Consult(question, brain=False, recollection=recollection), then=offer)

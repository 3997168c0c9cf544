"""What each kind of request to forget comes to. Nothing here removes anything."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from oracle.common.day.times import DAWN
from oracle.common.grammar.secrets import holds_a_secret
from oracle.common.grammar.stances import stance
from oracle.common.protocol.feed import Erasure
from oracle.common.sources import SOMEONE
from oracle.common.text.names import word_meant_as_name
from oracle.common.text.synonyms import key_roots, root, roots
from oracle.common.text.words import topics, words
from oracle.core.parser import Parser
from oracle.language.wake import WakeRule
from oracle.privacy.forgetting import Forgetting, of_ids, with_consequences
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.items import Item, Role, Selection, Target
from oracle.recall.store import Vault
from oracle.skills.forget.mentions import secret_in
from oracle.skills.profile.requests import Name
from oracle.skills.profile.store import Profile
from oracle.skills.rapport.store import Talks

_LIKING = ("like", "love", "enjoy", "adore", "prefer", "fan")
_DISLIKING = ("hate", "dislike", "detest", "loathe", "despise", "stand", "bear", "like", "enjoy")
_ONESELF = {"i": ("i", "i'm"), "i'm": ("i", "i'm"), "my": ("my",)}
_YOU = frozenset(["you", "your", "you're", "yours"])
_STATED = ("note", "preference", "fact", "line")
_SHORTEST_CODE = 4
_SAID_OVER = ("fact", "opener", "summary")  # drawn from talk, in sentences of their own


def wordings(text: str) -> list[frozenset[str]]:
    """Sets of roots, any of which says the same as the text. One shared word never does."""
    taste, key = stance(text), key_roots(text)
    if taste.manner in ("like", "prefer", "dislike"):
        feelings = _LIKING if taste.liked else _DISLIKING
        ways = [key_roots(taste.subject) | {root(feeling)} for feeling in feelings]
    else:
        ways = [key if len(key) > 1 else frozenset(roots(text)) - {"i", "i'm"}]
    owners = _ONESELF.get("".join(words(text)[:1]), ())
    ways = [way | {owner} for way in ways for owner in owners] or ways
    return [way for way in ways if len(way) > 1]


def restatements(gate: PrivacyGate, text: str) -> list[Item]:
    """The talk, and what was drawn from talk, that says the same again."""
    ways = wordings(text)
    if not ways:
        return []
    first_person = {"i", "i'm", "my"}
    common = frozenset.intersection(*ways) - first_person

    def says_it(item: Item) -> bool:
        if item.noun == "fact":
            return key_roots(item.text) == key_roots(text)
        if item.role is Role.DRAWN and item.noun not in _SAID_OVER:
            return False
        for said in (set(roots(each)) for each in (item.text, *item.more)):
            if item.speaker not in (None, SOMEONE):  # their "my locker" is not the wearer's
                said = said - first_person | (first_person if said & _YOU else set())
            if any(way <= said for way in ways):
                return True
        return False

    return list(filter(says_it, gate.select(Target((Role.TALK, Role.DRAWN), about=common))))


def of_things(gate: PrivacyGate, things: Sequence[Item]) -> Forgetting:
    """With the talk that carried them, said them again or quoted them."""
    chosen = [
        replace(thing, role=Role.THING) if thing.noun == "fact" else thing for thing in things
    ]
    chosen += gate.select(Target((Role.THING,), following=Selection(tuple(things))))  # their parts
    texts = list(dict.fromkeys(thing.text for thing in things if thing.noun != "voiceprint"))
    stated = {thing.text for thing in things if thing.noun in _STATED}
    again = [
        item
        for text in texts
        for item in restatements(gate, text)
        if text in stated or item.kind  # a plan is only said again to the Oracle
    ]
    again += [line for thing in things for line in _giving_away(gate, thing)]
    chosen += carrying_nothing_else(gate, again, chosen)
    for thing in things:
        if thing.noun in ("preference", "fact"):
            chosen += _interests_in(gate, thing.text, chosen)
    mentions = [way for thing in things for way in _for_the_feed(thing.text, thing.noun)]
    return _with_erasure(with_consequences(gate, chosen), mentions)


def _for_the_feed(text: str, noun: str) -> list[frozenset[str]]:
    """A digest of a PIN gives the PIN away, so the Brain is told only what a note is about."""
    if noun in ("note", "sighting", "voiceprint") or secret_in(text) or holds_a_secret(text):
        subject, verb, _ = text.partition(" is ")
        return wordings(subject) if verb and not holds_a_secret(subject) else []
    return wordings(text)


def _giving_away(gate: PrivacyGate, thing: Item) -> list[Item]:
    """The wearer's own later lines that hold its PIN. A password that is a word is too common."""
    _, value = secret_in(thing.text) or ("", "")
    if not (thing.at and len(value) >= _SHORTEST_CODE and any(map(str.isdigit, value))):
        return []
    lines = gate.select(Target((Role.TALK,), speakers=(None, SOMEONE), about=key_roots(value)))
    return [line for line in lines if line.at and line.at >= thing.at]


def carrying_nothing_else(
    gate: PrivacyGate, talk: Sequence[Item], going: Sequence[Item]
) -> list[Item]:
    """The line that taught "I like jazz festivals" stays as long as that does."""
    sources = frozenset(filter(None, (item.source for item in talk)))
    keys = {item.key for item in (*going, *talk)}
    others = gate.select(Target((Role.THING, Role.DRAWN), ids=sources)) if sources else ()
    needed = {
        item.source
        for item in others
        if item.key not in keys and (item.role is Role.THING or item.noun == "fact")
    }
    return [item for item in talk if item.source is None or item.source not in needed]


def _interests_in(gate: PrivacyGate, text: str, going: Iterable[Item]) -> list[Item]:
    """Of "Italian food" the rarer word, since the other was counted for other reasons too."""
    user, gone, about = (
        gate[Profile].user,
        {item.text for item in going},
        set(map(root, topics(text))),
    )
    held = {each for other in user.preferences if other not in gone for each in roots(other)}
    counts = {topic: count for topic, count in user.topics.items() if root(topic) in about}
    if {root(topic) for topic in counts} != about:
        return []
    rarest = {t for t, n in counts.items() if n == min(counts.values()) and root(t) not in held}
    found = gate[Profile].select(Target((Role.DRAWN,)))
    return [item for item in found if item.noun == "interest" and item.text in rarest]


def of_statement(gate: PrivacyGate, text: str, found: Sequence[Item]) -> Forgetting:
    """For one that was only said, and never taught."""
    return _with_erasure(with_consequences(gate, found), _for_the_feed(text, "line"))


def mentioning(gate: PrivacyGate, subject: str) -> list[Item]:
    target = Target(about=key_roots(subject), name=word_meant_as_name(subject))
    return list(gate.select(target))


def of_mentions(gate: PrivacyGate, subject: str, found: Sequence[Item]) -> Forgetting:
    selection = with_consequences(gate, [*found, *_interests_in(gate, subject, found)])
    return _with_erasure(selection, [key_roots(subject)], name=word_meant_as_name(subject))


def of_talk(gate: PrivacyGate, target: Target, now: datetime) -> Forgetting:
    """Of some time, some speakers or both. In the feed only the wearer speaks."""
    whole = target.speakers is None and target.beside is None and not target.about
    selection = with_consequences(gate, gate.select(target), target.span if whole else None)
    if (
        None not in (target.speakers or [None])
        or target.speakers == ()
        or target.beside is not None
    ):
        return _with_erasure(selection)
    span = (target.span.start, min(target.span.end, now)) if target.span else None
    return _with_erasure(selection, [target.about], span or (None if target.about else (DAWN, now)))


def of_name(gate: PrivacyGate) -> Forgetting:
    """With the lines that gave it, or any earlier one."""
    names = [item for item in gate[Profile].select(Target((Role.THING,))) if item.noun == "name"]
    talk = gate[Talks].select(Target((Role.TALK,)))
    calling = gate[Vault].select(Target((Role.TALK,), speakers=(None,), about=key_roots("name")))
    given = [
        *(item for item in talk if item.kind == "name"),
        *(line for line in calling if _gives_a_name(gate, line)),
    ]
    return _with_erasure(with_consequences(gate, [*names, *given]))


def _gives_a_name(gate: PrivacyGate, line: Item) -> bool:
    said = WakeRule().strip(line.text, by_ear=True) or line.text
    return line.at is not None and isinstance(gate[Parser].parse(said, line.at), Name)


def of_count(gate: PrivacyGate, noun: str, text: str) -> Forgetting:
    """An interest or a person, with the lines that were counted for it. What was taught stays."""
    entries = [
        i for i in gate[Profile].select(Target((Role.DRAWN,))) if (i.noun, i.text) == (noun, text)
    ]
    if noun == "person":
        lines = list(gate.select(Target((Role.TALK,), speakers=(text,))))
    else:
        near = gate.select(Target((Role.TALK,), speakers=(None,), about=frozenset(roots(text))))
        lines = [i for i in near if i.counted and text.lower() in topics(i.text)]
    chosen = [*entries, *carrying_nothing_else(gate, lines, entries)]
    return _with_erasure(with_consequences(gate, chosen))


def of_conversation(gate: PrivacyGate, conversation: str) -> Forgetting:
    """With all that was taught or set in it."""
    said = gate[Talks].select(Target(ids=frozenset([conversation])))
    selection = of_ids(gate, {conversation, *(item.source for item in said if item.source)})
    return replace(_with_erasure(selection), more=(conversation,))


def of_request(gate: PrivacyGate, source: str) -> Forgetting:
    return _with_erasure(of_ids(gate, [source]))


def _with_erasure(
    selection: Selection,
    mentions: Iterable[frozenset[str]] = (),
    span: tuple[datetime, datetime] | None = None,
    name: str | None = None,
) -> Forgetting:
    """The feed makes its cards of the profile and the facts, and names each as a source."""
    drawn_on = ("name", "preference", "interest", "fact")
    sources = [item.text for item in selection.items if item.noun in drawn_on]
    return Forgetting(selection, Erasure.of(mentions, sources, span=span, name=name))

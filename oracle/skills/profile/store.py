"""The name, preferences, interests and people."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from oracle.common.grammar.stances import contradicts, repeats
from oracle.common.protocol.replica import Copy, Origin, ProfileCopy
from oracle.common.sources import new_source
from oracle.common.text.words import topics, words
from oracle.privacy.guard import Guard
from oracle.privacy.items import Item, Role, Selection, Target
from oracle.privacy.store import Change, Recovered, Store
from oracle.skills.profile.user_model import Ends, UserModel

PUSH_EVERY = 10  # observations

_NOUNS = {"name": "name", "preferences": "preference", "topics": "interest", "people": "person"}
_COUNTED = ("topics", "people")
_Left = dict[tuple[str, str], tuple[int, Ends]]  # by field and text: a count, and its ends


def key_of(field: str, source: str) -> str:
    """A preference has the same key in the vault, if it moves there."""
    return f"{source}.{_NOUNS[field]}"


class Profile(Store):
    name, routes = "profile", ("profile",)

    def __init__(self, guard: Guard) -> None:
        self._guard, self._file = guard, guard.appendable("usermodel.json", UserModel(), _observed)

    @property
    def user(self) -> UserModel:
        return self._file.read()

    def learn(self, change: Callable[[UserModel], UserModel], *, taught: bool = True) -> None:
        """What is taught goes to the Brain at once, and what is only observed goes in batches."""
        with self._guard.exclusive():
            before = self.user
            self._file.write(change(before).changed(revision=before.revision + taught))

    def observe(
        self, at: datetime, topics: Sequence[str], people: Sequence[str], *, taught: bool
    ) -> None:
        """Counts one line. No reply confirms a count, so only a teach waits for the disk."""
        self._file.append([at.isoformat(), list(topics), list(people), taught], sync=taught)

    def reset_observations(self) -> None:
        self._guard.insist(lambda: self.learn(lambda user: user.changed(observations=0)))

    def items(self, target: Target) -> Iterator[Item]:
        user = self.user
        return (self._item(user, *entry) for entry in user.entries())

    def select(self, target: Target) -> Iterator[Item]:
        """A count is covered once all its mentions are, and its first and last stand for them."""
        user = self.user
        left = _left_after(target.following, user) if target.following else {}
        for field, text in user.entries():
            item = self._item(user, field, text)
            if (field, text) in left:
                if not left[field, text][0]:
                    yield item
            elif target.covers(item):
                last = replace(item, at=user.last_said(field, text))
                if field not in _COUNTED or target.covers(last):
                    yield item

    def _item(self, user: UserModel, field: str, text: str) -> Item:
        first, noun = user.ends_of(field, text)[0], _NOUNS[field]
        at = datetime.fromtimestamp(first, UTC) if first else None
        source = user.source_of(field, text)
        key = key_of(field, source)
        if field in _COUNTED:
            speaker = text if field == "people" else None
            return Item(self.name, key, Role.DRAWN, noun, text, at, speaker=speaker)
        if text.endswith("…"):  # the whole of it is in the vault
            return Item(self.name, f"{key}.short", Role.DRAWN, noun, text, at, source, (key,))
        return Item(self.name, key, Role.THING, noun, text, at, source, counted=field != "name")

    def discount(self, selection: Selection) -> None:
        user, gone = self.user, set()
        for entry, (count, ends) in _left_after(selection, user).items():
            if count:
                user = user.recounted(*entry, count, ends)
            else:
                gone.add(entry)
        self._keep(user.without(lambda *entry: entry in gone), selection)

    def remove(self, selection: Selection) -> None:
        gone = {(item.noun, item.text) for item in selection.of(self.name)}
        self._keep(self.user.without(lambda field, text: (_NOUNS[field], text) in gone), selection)
        self._file.fold()  # the spool may name a topic that has since been pruned

    def _keep(self, user: UserModel, selection: Selection) -> None:
        keys = {item.key for item in selection.of(self.name)}
        for field, text in user.entries():  # an old count may share its key with one that went
            if field in _COUNTED and key_of(field, user.source_of(field, text)) in keys:
                user = user.traced(field, text, new_source())
        if user != self.user:
            self.learn(lambda _: user)

    def erase(self) -> None:
        self._file.write(UserModel(filled=True))

    def export(self) -> Mapping[str, object]:
        return {"user_model": self.user}

    def changes(self, cursors: Mapping[str, str], now: datetime | None) -> Iterator[Change]:
        user = self.user
        revision, observations = map(int, cursors.get("profile", "0 0").split())
        if user.revision != revision or user.observations - observations >= PUSH_EVERY:
            yield Change("profile", f"{user.revision} {user.observations}", lambda: _copy_of(user))

    @property
    def is_filled(self) -> bool:
        return self.user.filled

    def fill(self, copy: Copy, deleted: Container[str], recovered: Recovered) -> None:
        before = self.user
        after = _merged(before, copy.profile, deleted)
        recovered.add("name", after.name != before.name)
        recovered.add("preference", len(set(after.preferences) - set(before.preferences)))
        due = any(after.entries()) or bool(_entries(copy.profile))
        self.learn(lambda _: after.changed(filled=True), taught=due)


def _observed(user: UserModel, entry: Any) -> UserModel:
    at, topics, people, taught = entry
    counted = user.observed(topics, people)
    dated = counted.dated(user, datetime.fromisoformat(at), topics=topics, people=people)
    return dated.model_copy(update={"revision": user.revision + taught})


def _left_after(selection: Selection, user: UserModel) -> _Left:
    """Each count that the selection lessens. It lasts as long as a mention of it is known to."""
    said: dict[tuple[str, str], list[Item]] = defaultdict(list)
    for item in selection.items:
        if item.role is Role.DRAWN:
            continue
        if item.speaker:
            said["people", item.speaker.casefold()].append(item)
        elif item.speaker is None:
            for topic in topics(item.text):
                said["topics", topic].append(item)
            for name in user.people if item.kind or item.role is Role.THING else ():
                if set(words(name)) <= set(words(" ".join((item.text, *item.more)))):
                    said["people", name.casefold()].append(replace(item, counted=False))
    left: _Left = {}
    for field in _COUNTED:
        for text, count in getattr(user, field).items():
            mentions, ends = said[field, text.casefold()], user.ends_of(field, text)
            known = [end for end in dict.fromkeys(ends) if end]
            spared = [end for end in known if not _goes(end, mentions, selection)]
            counted = len({item.source or item.key for item in mentions if item.counted})
            if lost := max(counted, len(known) - len(spared)):
                rest = (spared[0], spared[-1]) if spared else (0, 0)
                left[field, text] = max(count - lost, len(spared)), rest
    return left


def _goes(moment: float, mentions: list[Item], selection: Selection) -> bool:
    if selection.span and datetime.fromtimestamp(moment, UTC) in selection.span:
        return True
    return any(item.at and abs(item.at.timestamp() - moment) < 0.001 for item in mentions)


def _copy_of(user: UserModel) -> dict[str, object]:
    shown = _entries(ProfileCopy.model_validate(snapshot := user.snapshot()))
    origins = [Origin(source=user.source_of(*each), ends=user.ends_of(*each)) for each in shown]
    return snapshot | {"origins": origins}


def _entries(copy: ProfileCopy) -> list[tuple[str, str]]:
    """In the order of its origins."""
    lists = {"preferences": copy.preferences, "topics": copy.interests, "people": copy.people}
    named = [("name", copy.name)] if copy.name else []
    return named + [(field, text) for field, texts in lists.items() for text in texts]


def _merged(user: UserModel, copy: ProfileCopy, deleted: Container[str]) -> UserModel:
    """Where the two disagree, the later word stands. The copy has no counts, only their order."""
    entries = _entries(copy)
    origins = copy.origins or [Origin(source=new_source(), ends=(0, 0)) for _ in entries]
    for (field, text), origin in reversed(list(zip(entries, origins, strict=False))):
        if field in _COUNTED and not user.filled and text not in getattr(user, field):
            user = user.changed(**{field: getattr(user, field) | {text: 1}})
            user = user.traced(field, text, origin.source, origin.ends)
    for (field, text), origin in zip(entries, origins, strict=False):
        if field in _COUNTED:
            continue
        key = key_of(field, origin.source)
        if field == "name":
            rivals = [user.name] if user.name else []
        else:
            rivals = [p for p in user.preferences if repeats(text, p) or contradicts(text, p)]
        outranked = any(user.ends_of(field, each)[1] >= origin.ends[1] for each in rivals)
        if outranked or key in deleted or f"{key}.short" in deleted:
            continue
        if field == "name":
            user = user.changed(name=text)
        else:
            others = (each for each in user.preferences if each not in rivals)
            user = user.changed(preferences=(*others, text))
        user = user.traced(field, text, origin.source, origin.ends)
    in_order = sorted(user.preferences, key=lambda text: user.ends_of("preferences", text)[1])
    observations = max(user.observations, copy.observations)
    return user.changed(preferences=tuple(in_order), observations=observations)

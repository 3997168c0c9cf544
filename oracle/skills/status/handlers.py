"""What the hub knows without looking anything up."""

import math
from collections import Counter

from oracle.common.protocol.switches import Switch
from oracle.core.outcomes import Context, Outcome
from oracle.core.things import ThingStore
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.items import Item, Target
from oracle.recall.store import Vault
from oracle.recall.vault import NOTES, Kind, Scope
from oracle.skills.agenda.book import DayBook
from oracle.skills.agenda.state import sort_of
from oracle.skills.lists.store import LIST_ITEM, ListStore
from oracle.skills.profile.replies import your_name
from oracle.skills.profile.store import Profile
from oracle.skills.status.replies import (
    StatusLine,
    date_now,
    focus_state,
    profile,
    profile_in_brief,
    switch_state,
    time_now,
)
from oracle.skills.status.requests import About, Status

_SUBJECTS = {
    About.INCOGNITO: "Incognito is",
    About.CAPTIONS: "Captions are",
    About.PROACTIVE: "Proactive is",
    About.CLOUD: "The cloud is",
    About.LEARNING: "Learning is",
    About.LEDGER: "The ledger is",
}


def status(request: Status, context: Context) -> Outcome:
    reply = _answer(request.about, context)
    if request.about is not About.PROFILE:
        return Outcome(reply)
    user = context.gate[Profile].user
    return Outcome(reply, terse=profile_in_brief(user.name, len(user.preferences), reply))


def _answer(about: About, context: Context) -> str:
    gate, now = context.gate, context.now
    match about:
        case About.TIME:
            return time_now(now)
        case About.DATE:
            return date_now(now)
        case About.NAME:
            return your_name(name) if (name := gate[Profile].user.name) else StatusLine.NAME_UNKNOWN
        case About.PROFILE:
            user = gate[Profile].user
            counts: dict[str, int] = {
                "name": len(user.people),
                "note": gate[Vault].rows.count(Scope(NOTES)),
                **Counter(sort_of(plan) for plan in gate[DayBook].plans if not plan.done),
                **Counter(item.noun for item in _kept_by_skills(gate)),
                "draft": len(gate[DayBook].agenda.messages),
                LIST_ITEM: sum(not item.ticked for item in gate[ListStore].kept.items),
                "ledger line": gate[Vault].rows.count(Scope([Kind.LINE])),
            }
            return profile(user.name, user.preferences, user.interests, counts)
        case About.FOCUS:
            return focus_state(math.ceil(gate.switches.focus_left(now) / 60))
        case _:
            return switch_state(_SUBJECTS[about], gate.switches[Switch(about)])


def _kept_by_skills(gate: PrivacyGate) -> list[Item]:
    return [
        i
        for store in gate.stores
        if isinstance(store, ThingStore)
        for i in store.items(Target())
        if not i.over
    ]

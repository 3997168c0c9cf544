"""How the core meets this skill."""

from collections.abc import Mapping, Sequence

from oracle.common.text.line import Line
from oracle.core.events import Tick, Utterance
from oracle.core.outcomes import Context
from oracle.core.own_requests import Ask
from oracle.core.requests import Request, Said
from oracle.core.skill import HelpTopic, Read, Skill
from oracle.core.skill_set import unconfirmed
from oracle.core.window import Window
from oracle.skills.lists import adding, grammar, in_context, reading, removing, restating, telling
from oracle.skills.lists.replies import ListLine
from oracle.skills.lists.requests import (
    AddItems,
    ClearList,
    ListRequest,
    ReadList,
    StartList,
    TakeOff,
)
from oracle.skills.lists.store import ListStore


class ListsSkill(Skill):
    grammar = grammar
    builders = {
        "list_add": reading.add,
        "list_remove": reading.remove,
        "list_read": reading.read,
    }
    restatements = {
        "list_add": restating.add,
        "list_read": restating.read,
        "list_remove": restating.remove,
    }
    handlers = {
        AddItems: adding.add,
        StartList: adding.start,
        TakeOff: removing.take_off,
        ClearList: removing.clear,
        ReadList: telling.read,
    }
    stores = (ListStore,)
    lines, common_lines = list(ListLine), 3
    always_ticks = True

    def lend(self) -> Mapping[type, object]:
        return {ListStore: self.gate[ListStore]}

    def help_topics(self) -> Sequence[HelpTopic]:
        if self.gate.is_guest:
            text = "Try “add rice and lemons to the shopping list”."
            return [HelpTopic("lists", text, "shopping groceries", for_guests=True)]
        text = (
            "I keep a shopping list, a to-do list and any that you name. "
            "Try “add rice and lemons to my shopping list” or “what's on my to-do list”."
        )
        return [HelpTopic("lists", text, "shopping groceries to-do todo tasks")]

    def words(self, kind: str) -> Sequence[str]:
        items = self.gate[ListStore].kept.items if kind == "kept" else ()
        return [item.text for item in reversed(items) if not item.ticked]

    def fill(self, pending: Request, said: Said, read: Read) -> Request | None:
        return reading.fill(pending, said, read) if isinstance(pending, ListRequest) else None

    def amend(self, last: Request, request: Request, said: Said) -> Request | None:
        return in_context.amend(last, request, said)

    def reword(self, done: Request, words: Line, *, instead: bool, sure: bool) -> str | None:
        return in_context.reword(done, words, instead=instead, sure=sure)

    def is_aside(self, request: Request, line: Utterance, window: Window) -> bool:
        return (
            isinstance(request, AddItems) and request.unasked and not window.just_woke(line.began)
        )

    def claim(self, ask: Ask, context: Context) -> Request | None:
        return in_context.claim(context)

    def take_over(self, request: Request, context: Context) -> Request | None:
        return in_context.take_over(request, context)

    def tick(self, tick: Tick) -> None:
        with unconfirmed():
            self.gate[ListStore].update(lambda kept: kept.pruned(self.gate.clock.believed(tick.at)))

"""How a hub and a Brain find out which of them is behind, and bring it up to date."""

from typing import Annotated

from pydantic import AwareDatetime, Field

from oracle.common.protocol.day import DayMirror
from oracle.common.protocol.feed import MAX_ERASURES, Erasure
from oracle.common.protocol.lists import ListsMirror
from oracle.common.protocol.talk import Exchange, Fact
from oracle.common.protocol.wire import Id, Message

MAX_DELETIONS = 5_000  # in one push or page


class ReplicaState(Message):
    """How far the Brain's copy has got. It holds no words."""

    wearer: str
    device: str
    sequences: dict[str, int]  # of this hub's last push on each route, as stored with the data
    erasures: list[str]  # the ids of the orders to erase that it has carried out
    deleted: int  # how many keys its list of deletions has
    devices: list[str]  # the wearer's that are paired
    doubted: bool  # it was restored, and shuts some devices out until a hub vouches for them


class Deletions(Message):
    """A deletion is something that is said. A row that is missing from a push is not one."""

    keys: list[Id] = Field(default=[], max_length=MAX_DELETIONS)
    erasures: list[Erasure] = Field(default=[], max_length=MAX_ERASURES)


class EraseOrder(Message):
    # An order with an id is carried out only once.
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{1,64}$")] | None = None


class CaughtUp(Message):
    """A hub has sent everything again to a Brain that was behind."""

    devices: list[Id] = Field(default=[], max_length=10_000)  # that it last knew to be paired


class SealedCopy(Message):
    """Notes and places. The Brain can count them, and cannot read them."""

    id: Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
    lock: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]  # the recovery key's public half
    count: int = Field(ge=0)
    content: Annotated[str, Field(pattern=r"^[A-Za-z0-9+/=]*$")]

    @property
    def key(self) -> str:
        """By which it is deleted."""
        return sealed_key(self.id)


def sealed_key(lock: str) -> str:
    return f"sealed.{lock}"


class Origin(Message):
    source: Id
    ends: tuple[float, float]  # when it was first and last said, in Unix time


class ProfileCopy(Message):
    name: str | None = None
    interests: list[str] = []
    people: list[str] = []
    preferences: list[str] = []
    observations: int = 0
    origins: list[
        Origin
    ] = []  # of the name, if there is one, the preferences, interests and people


class Copy(Message):
    """All that a Brain can give back to a hub."""

    profile: ProfileCopy = ProfileCopy()
    day: DayMirror = DayMirror()
    lists: ListsMirror = ListsMirror()
    sealed: list[SealedCopy] = []
    facts: list[Fact] = []
    unlearned_at: AwareDatetime | None = None
    learning: bool = True
    exchanges: list[Exchange] = []  # fetched a page at a time

    @property
    def locks(self) -> set[str]:
        """The ids of those that anything in it is sealed with."""
        things = (*self.day.plans, *self.day.drafts, *self.lists.items)
        seals = (thing.sealed.partition(".")[0] for thing in things if thing.sealed)
        return {*seals, *(each.id for each in self.sealed)}

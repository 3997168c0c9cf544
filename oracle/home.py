"""A hub's home folder, and the core put together from what it holds."""

import os
from collections.abc import Callable, Mapping
from copy import copy
from functools import lru_cache, partial
from pathlib import Path

import platformdirs
from pydantic import BaseModel, ValidationError

from oracle.common.day.system_zone import system_zone
from oracle.common.errors import OracleError, first_problem
from oracle.common.settings import Section
from oracle.common.storage.document import FileDocument, Versioned
from oracle.common.storage.files import HomeFiles, Volatile
from oracle.common.storage.folder import StateFolder
from oracle.core.orchestrator import Orchestrator
from oracle.core.replies import CoreLine
from oracle.core.skill import Skill
from oracle.core.skill_set import Registry, SkillSet
from oracle.core.things import ThingStore, UnclaimedThings
from oracle.language.guesser import LazyGuesser
from oracle.language.wake import BUILT_IN, WakeRule
from oracle.privacy.forgetting import finish_after_a_crash
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.guest_gate import GuestGate
from oracle.privacy.store import Store
from oracle.settings import load_settings
from oracle.skills import installed
from oracle.skills.agenda.skill import AgendaSkill
from oracle.skills.answers.skill import AnswersSkill
from oracle.skills.clocks.skill import ClocksSkill
from oracle.skills.contacts.skill import ContactsSkill
from oracle.skills.conversation.skill import ConversationSkill
from oracle.skills.feed.skill import FeedSkill
from oracle.skills.forget.skill import ForgetSkill
from oracle.skills.help.skill import HelpSkill
from oracle.skills.lists.skill import ListsSkill
from oracle.skills.messages.skill import MessagesSkill
from oracle.skills.notes.skill import NotesSkill
from oracle.skills.outlook.skill import OutlookSkill
from oracle.skills.profile.skill import ProfileSkill
from oracle.skills.promises.skill import PromisesSkill
from oracle.skills.rapport.skill import RapportSkill
from oracle.skills.review.skill import ReviewSkill
from oracle.skills.saga.skill import SagaSkill
from oracle.skills.smart_home.skill import SmartHomeSkill
from oracle.skills.speech.skill import SpeechSkill
from oracle.skills.spelling.skill import SpellingSkill
from oracle.skills.status.skill import StatusSkill
from oracle.skills.stopwatch.skill import StopwatchSkill
from oracle.skills.sums.skill import SumsSkill
from oracle.skills.switches.skill import SwitchesSkill
from oracle.skills.voices.skill import VoicesSkill
from oracle.skills.weather.skill import WeatherSkill
from oracle.upgrade import upgrade

HOME_VARIABLE = "ORACLE_HOME"

# Their sentences are tried, their stores are sent and they are asked in this order.
SKILLS: tuple[type[Skill], ...] = (
    ProfileSkill,
    SumsSkill,
    StopwatchSkill,
    ListsSkill,
    AgendaSkill,
    ForgetSkill,
    NotesSkill,
    SwitchesSkill,
    StatusSkill,
    ClocksSkill,
    WeatherSkill,
    OutlookSkill,
    ReviewSkill,
    SagaSkill,
    MessagesSkill,
    ContactsSkill,
    PromisesSkill,
    RapportSkill,
    FeedSkill,
    VoicesSkill,
    SpeechSkill,
    SpellingSkill,
    SmartHomeSkill,
    HelpSkill,
    ConversationSkill,
    AnswersSkill,
)


class TrainedPhrases(Versioned):
    models: dict[str, str] = {}  # phrase: its model's path, from the home folder


def home_path(given: Path | None) -> Path:
    named = given or os.environ.get(HOME_VARIABLE)
    return Path(named or platformdirs.user_data_path("oracle")).expanduser()


class Home:
    def __init__(self, path: Path | None = None) -> None:
        self.path = home_path(path)
        self.settings = load_settings(self.path / "config.toml")
        self._volatile: Volatile = {}
        self._installed: dict[str, type[Skill]] = {}
        self._tables: list[BaseModel] = [self.settings.rapport, self.settings.home_assistant]
        self.guesser = LazyGuesser(enabled=self.settings.memory.by_meaning)
        self._fault: OracleError | None = None
        for name, table in self.settings.skills.items():
            try:
                self._install(name, table)
            except OracleError as error:  # which must not stop the Veil, a backup or a restore
                self._fault = self._fault or error
        self._open()

    def _install(self, name: str, table: Mapping[str, object]) -> None:
        skill = installed.load(name, self._skills)
        try:
            self._tables.append((skill.settings or Section).model_validate(table, extra="forbid"))
        except ValidationError as error:
            place = self.path / "config.toml"
            raise OracleError(
                f"bad setting in {place}: skills.{name}.{first_problem(error)}"
            ) from error
        self._installed[name] = skill

    def require_skills(self) -> None:
        if self._fault:
            raise self._fault

    @property
    def _skills(self) -> list[type[Skill]]:
        return [*SKILLS, *self._installed.values()]

    @property
    def fixed_lines(self) -> list[str]:
        """Those that are rendered to sound ahead of time, the commonest first."""
        common = [line for skill in SKILLS for line in skill.lines[: skill.common_lines]]
        rest = [line for skill in self._skills for line in skill.lines]
        return list(dict.fromkeys([*list(CoreLine)[:3], *common, *CoreLine, *rest]))

    @property
    def loaders(self) -> list[Callable[[], object]]:
        """Of all that is otherwise loaded by the first request to need it."""
        reader = partial(self.guesser.load, download=False)
        return [reader, *(load for skill in SKILLS for load in skill.loaders)]

    def _open(self) -> None:
        self._folder = StateFolder(self.path)
        self._trained = FileDocument(self._folder, "wake.json", TrainedPhrases())

    def for_another_thread(self) -> "Home":
        """The same home with a lock of its own, which shuts this one out as a process would."""
        other = copy(self)
        other._open()
        return other

    def gate(self, *, ephemeral: bool = False) -> PrivacyGate:
        """An ephemeral hub has no memories and no Brain, but knows the switches and voices."""
        files = HomeFiles(self._folder, self._volatile, ephemeral=ephemeral)
        return PrivacyGate(files, self._stores, self._given)

    @property
    def _given(self) -> list[object]:
        return [Registry(SKILLS, self._installed, system_zone, self.guesser), *self._tables]

    @property
    def _stores(self) -> list[type[Store]]:
        stores = [store for skill in self._skills for store in skill.stores]
        # First, since talk must be forgotten before the things by which it is found.
        things: list[type[Store]] = [
            UnclaimedThings,
            *(store for store in stores if issubclass(store, ThingStore)),
        ]
        return list(dict.fromkeys([*things, *stores]))

    def orchestrator(self, *, ephemeral: bool = False) -> Orchestrator:
        self.require_skills()
        gate = self.gate(ephemeral=ephemeral)
        gate.check()
        upgrade(gate)
        finish_after_a_crash(gate)
        return Orchestrator(gate, self.wake_rule, self.settings.oracle_session_s)

    def guest_orchestrator(self, host: PrivacyGate) -> Orchestrator:
        """A core of their own, which has of the wearer's gate only what the skills lend."""
        loans = host[SkillSet].each(lambda skill: skill.lend())
        lent = {kind: part for loan in loans for kind, part in loan.items()}
        files = HomeFiles(self._folder, {}, ephemeral=True)
        gate = GuestGate(host, files, self._stores, self._given, lent)
        return Orchestrator(gate, self.wake_rule, self.settings.oracle_session_s)

    def own_wake_models(self) -> tuple[tuple[str, Path], ...]:
        """Each phrase that this home adds to the built-in ones, with its model."""
        named = [(model.phrase, model.path) for model in self.settings.wake.models]
        trained = [(phrase, Path(path)) for phrase, path in self._trained.read().models.items()]
        return tuple((phrase, self.resolve(path)) for phrase, path in named + trained)

    def wake_rule(self) -> WakeRule:
        return _wake_rule(tuple(phrase for phrase, _ in self.own_wake_models()))

    def add_wake_phrase(self, phrase: str, model: Path) -> None:
        with self._folder.locked():
            models = self._trained.read().models | {phrase: str(model.relative_to(self.path))}
            self._trained.write(TrainedPhrases(models=models))

    def remove_wake_phrase(self, phrase: str) -> bool:
        with self._folder.locked():
            models = dict(self._trained.read().models)
            if (model := models.pop(phrase, None)) is None:
                return False
            self._trained.write(TrainedPhrases(models=models))
            (self.path / model).unlink(missing_ok=True)
            return True

    def resolve(self, path: Path) -> Path:
        """A path in the settings is read from the home folder."""
        return self.path / path.expanduser()


@lru_cache(maxsize=1)
def _wake_rule(own: tuple[str, ...]) -> WakeRule:
    return WakeRule(BUILT_IN + own)

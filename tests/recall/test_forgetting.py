import random
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from pydantic_core import to_json

from oracle.core.events import Utterance
from oracle.home import Home
from oracle.privacy.items import Selection, Target
from oracle.privacy.outbox import Pairing
from oracle.recall.retriever import Retriever
from oracle.recall.sightings import record_sighting
from oracle.recall.store import Vault
from oracle.recall.vault import Kind, Memory, Scope
from oracle.skills.profile.store import Profile
from oracle.skills.voices.store import Voices
from tests.support import folder_bytes

HOUR = 3600


def retriever(hub):
    home = Home(hub.path)
    return Retriever(home.gate, home.settings.memory)


def rows(hub, query):
    hub.gate[Vault].rows.add([])  # which folds the spool in
    with closing(sqlite3.connect(hub.path / "vault.db")) as vault:
        return vault.execute(query).fetchall()


def owed(hub):
    with hub.gate.exclusive():
        bodies = [each.body() for store in hub.gate.stores for each in store.changes({}, hub.now)]
    return to_json(bodies).decode()


def texts(hub):
    return [line.text for line in hub.gate[Vault].rows.read([Kind.LINE]) if not line.addressed]


@pytest.mark.parametrize("ledger_on", [True, False])
def test_the_last_five_minutes_leave_every_file(hub, ledger_on):
    hub.set("ledger", ledger_on)
    hub.set("captions", True)
    hub.ask("I like sourdough")
    hub.say("the boiler is loud", speaker="Priya")
    hub.now += timedelta(minutes=6)
    for line in (
        "call me Ondine",
        "I like zydeco",
        "remember that the code is Quarrendon",
        "I left my bike at the vivarium",
        "remind me to water the wisteria",
        "what is a xylophone",
    ):
        hub.ask(line)
    hub.say("the kumquats are ripe", after=30)
    hub.say("the yurt is mine", speaker="Marcus")
    record_sighting(hub.gate, "keys", "the jetty", hub.now)
    assert hub.forgets("forget the last five minutes")
    secrets = "Ondine zydeco Quarrendon vivarium wisteria xylophon kumquat yurt Marcus jett"
    assert list(filter(hub.holds, secrets.split())) == []
    profile = hub.profile
    assert (profile["preferences"], profile["people"]) == (["I like sourdough"], ["Priya"])
    assert (profile["interests"], hub.holds("boiler")) == (["sourdough"], ledger_on)


def test_a_topic_that_was_also_mentioned_earlier_only_loses_its_counts(ledger):
    for after in (1, HOUR, 1, 1):
        ledger.say("the sourdough rose", after=after)
    ledger.ask("forget the last five minutes")
    assert ledger.gate[Profile].user.topics["sourdough"] == 1


def test_vectors_go_with_their_lines(ledger):
    ledger.say("the boiler is loud", speaker="Priya")
    ledger.say("the zydeco band is booked", speaker="Marcus")
    searcher = retriever(ledger)
    searcher.catch_up(10)
    kept, doomed = rows(ledger, "SELECT vector, sketch FROM vectors JOIN sketches USING (id)")
    ledger.agree("forget what Marcus said")
    content = (ledger.path / "vault.db").read_bytes()
    assert [part in content for part in (*kept, *doomed)] == [True, True, False, False]


def test_a_line_forgotten_while_it_was_being_embedded_gets_no_vector(ledger):
    ledger.say("the zydeco band is booked", speaker="Marcus")
    embedded = retriever(ledger).embedder().embed(ledger.gate[Vault].index.unembedded(1))
    ledger.agree("forget what Marcus said")
    ledger.gate[Vault].keep_vectors(embedded)
    assert rows(ledger, "SELECT id FROM vectors UNION SELECT id FROM sketches") == []


@pytest.mark.parametrize(
    ("request_", "gone"),
    [
        ("forget what Marcus said", "a c e"),
        ("forget what marcus said yesterday", "a"),
        ("forget what Marcus said about the lease", "a e"),
        ("forget everything Marcus told me this morning", "c e"),
        ("forget the last thing Marcus said", "e"),
        ("forget everything from Marcus", "a c e"),
        ("forget what she said", "f"),
        ("forget what I said today", "d"),
        ("forget yesterday", "a b"),
        ("forget today", "c d e f"),
        ("forget the last 2 hours", "c d e f"),
        ("forget this conversation", "d e f"),
        ("forget what we talked about", "d e f"),
        ("forget what I said about the boiler today", "d"),
        ("forget my conversation with Priya", "d e f"),
        ("forget what Tomasz said", ""),
        ("forget what you said", ""),
        ("forget what Marcus said about love", ""),
        ("forget last Friday", ""),
    ],
)
def test_it_takes_just_what_was_named(ledger, request_, gone):
    lines = [
        ("a", "Marcus", "lease", -24 * HOUR),
        ("b", "Priya", "lease", 1),
        ("c", "Marcus", "boiler", 24 * HOUR),
        ("d", None, "boiler", HOUR),
        ("e", "Marcus", "lease", 400),
        ("f", "Priya", "garden", 400),
    ]
    for mark, speaker, topic, after in lines:
        ledger.say(f"zq{mark}ton {topic}", after, speaker)
    reply = ledger.agree(request_)
    assert reply.startswith("Forgotten —" if gone else "I found nothing like that to forget.")
    assert [mark for mark, *_ in lines if not ledger.holds(f"zq{mark}ton")] == gone.split()


def test_this_conversation_is_not_one_that_ended_long_ago(ledger):
    ledger.say("the zydeco band is booked", speaker="Marcus")
    ledger.now += timedelta(hours=3)
    assert "Forgotten" not in ledger.ask("forget this conversation")
    assert ledger.forgets("forget our last conversation")


def test_everything_i_said_is_not_a_way_round_the_question(hub):
    hub.ask("I like sourdough")
    hub.now += timedelta(hours=3)
    hub.ask("I like zydeco")
    assert "covers this conversation" in hub.ask("forget everything I said")
    assert hub.profile["preferences"] == ["I like sourdough"]


def test_questions_about_a_persons_words_go_with_them(ledger):
    ledger.say("the zydeco band is booked", speaker="Marcus")
    ledger.ask("who said the zydeco band is booked")
    ledger.ask("what did Marcus say")
    ledger.agree("forget what Marcus said")
    assert not any(map(ledger.holds, ["zydeco", "Marcus"]))


def test_a_time_that_is_not_certain_removes_nothing(ledger):
    ledger.say("the boiler is loud")
    for request in ("forget June 31", "forget about Tuesday", "forget what I said on June 31"):
        assert "Forgotten" not in ledger.ask(request)
    assert texts(ledger) == ["the boiler is loud"]


def test_what_i_just_said_may_be_an_aside(ledger):
    ledger.say("the boiler is loud")
    ledger.say("the zydeco band is booked")
    assert ledger.forgets("forget what I just said")
    assert (texts(ledger), ledger.holds("zydeco")) == (["the boiler is loud"], False)


def test_forgetting_where_a_thing_is_spares_the_rest_about_it(ledger):
    ledger.ask("I left my bike at the vivarium")
    ledger.ask("remember that my bike lock code is 4417")
    record_sighting(ledger.gate, "bike", "the jetty", ledger.now)
    assert ledger.forgets("forget where I left my bike")
    assert list(filter(ledger.holds, ["vivarium", "jett", "4417"])) == ["4417"]


def test_a_reminder_is_found_by_its_words(hub):
    hub.ask("remind me to water the wisteria")
    hub.ask("remind me to feed the quokka")
    assert hub.forgets("forget water the wisteria")
    assert hub.forgets("forget everything about the quokka")
    assert not any(map(hub.holds, ["wisteria", "quokka"]))


def test_voices_are_forgotten_one_by_one(hub):
    voices = '{"version": 1, "wearer": [1], "people": {"Marcus Lee": [1], "Priya": [1]}}'
    (hub.path / "voices.json").write_text(voices)
    assert hub.forgets("forget Marcus's voice")
    assert "Forgotten" not in hub.ask("forget Marcus's voice")
    assert hub.gate[Voices].prints.wearer
    assert hub.forgets("forget my voice")
    prints = hub.gate[Voices].prints
    assert (prints.wearer, list(prints.people)) == (None, ["Priya"])


def test_the_brain_is_owed_a_profile_without_it(ledger):
    brain = Pairing(url="http://127.0.0.1:9", identity="x", pin="", token="t")
    (ledger.path / "brain.json").write_text(f'{{"version": 1, "brain": {brain.model_dump_json()}}}')
    ledger.core.handle(Utterance(ledger.now, "oracle, I like zydeco"))  # the core sends nothing
    assert "zydeco" in owed(ledger)
    turn = ledger.core.handle(Utterance(ledger.now, "oracle, forget the last minute"))
    assert turn.reply.endswith("stays on the Brain's list.")
    assert not ledger.holds("zydeco")
    assert '"preferences":[]' in owed(ledger)
    assert "zydeco" not in owed(ledger)


def test_no_removed_word_stays_in_the_index_however_it_has_grown(ledger):
    chance, gate, held = random.Random(4), ledger.gate, set()
    for _ in range(12):
        for _ in range(chance.randrange(40)):
            held.add(word := "".join(chance.choices("bcdfghjkmnpqvwxz", k=12)))
            gate[Vault].keep(Memory(Kind.LINE, ledger.now, f"a line with {word}"))
        doomed = set(chance.sample(sorted(held), chance.choice([len(held), len(held) // 3])))
        lines = (line for line in gate[Vault].select(Target()) if line.text[-12:] in doomed)
        gate[Vault].remove(Selection(tuple(lines)))
        held -= doomed
        content = folder_bytes(ledger.path)
        assert not any(word[3:].encode() in content for word in doomed)  # terms share prefixes
        assert len(gate[Vault].index.rank(held | doomed, Scope(), 1000)) == len(held)
    assert {path.name for path in ledger.path.glob("vault*")} <= {"vault.db", "vault.db-recent"}
    assert (ledger.path / "vault.db").stat().st_mode & 0o077 == 0

"""What was forgotten after a backup was made, on a hub that has no Brain to remind it."""

from datetime import UTC, datetime

import pytest

from oracle.cli import backup, voice
from oracle.common.protocol.wire import ForgetItem
from oracle.link import phone_requests
from oracle.privacy.forgetting import erase_everything, forget_again
from oracle.privacy.retention import Retention
from oracle.recall.store import Vault
from oracle.recall.vault import Kind, Memory
from oracle.skills.profile.store import Profile
from oracle.skills.voices.store import Voices


@pytest.fixture
def save(hub, tmp_path):
    """Makes a backup, and gives what restores it."""

    def restore():
        backup.restore(tmp_path / "hub.zip", replace=True, home=hub.path)
        hub.restart()

    def back_up():
        backup.backup(tmp_path / "hub.zip", home=hub.path)
        return restore

    return back_up


def ledger(hub):
    return [line.text for line in hub.gate[Vault].rows.read([Kind.LINE]) if not line.addressed]


def forget_interest(hub, word):
    asked = ForgetItem(field="interests", value=word)
    phone_requests.meant(asked, hub.gate).carry_out(hub.gate)


def test_lines_notes_and_people_stay_forgotten_and_their_neighbours_stay(hub, save):
    hub.set("ledger", True)
    hub.ask("remember that the gazebo code is 86420")
    for speaker, line in (("Ana", "rain is due"), ("Marcus", "kumquats"), ("Ana", "bring a hat")):
        hub.say(line, after=0.1, speaker=speaker)
    restore = save()
    assert hub.forgets("forget what Marcus said today") and hub.forgets("forget the gazebo code")
    restore()
    assert ledger(hub) == ["rain is due", "bring a hat"] and hub.profile["people"] == ["Ana"]
    assert not any(map(hub.holds, ("kumquat", "Marcus", "86420")))


def test_an_interest_stays_forgotten_and_one_from_the_same_line_stays(hub, save):
    hub.set("captions", True)
    hub.say("the kumquats and the parsnips and the trombone")
    before = set(hub.profile["interests"])
    restore = save()
    hub.say("more parsnips")
    forget_interest(hub, "parsnips")
    restore()
    assert set(hub.profile["interests"]) == before - {"parsnips"} != set()
    assert "parsnips" in before and not hub.holds("parsnip")


def test_old_counts_that_share_a_key_are_parted_when_one_goes(hub):
    hub.gate[Profile].learn(lambda user: user.observed(["jazz", "chess"]))
    forget_interest(hub, "jazz")
    forget_again(hub.gate, hub.gate.deletions.keys())
    assert hub.profile["interests"] == ["chess"]


@pytest.mark.parametrize("everyone", [False, True])
def test_a_voiceprint_stays_forgotten_though_it_was_enrolled_again(hub, save, everyone):
    for name in (None, "Marcus"):
        hub.gate[Voices].learn(name, (1.0,))
    restore = save()
    hub.gate[Voices].learn("marcus", (2.0,))
    voice.forget(name=None if everyone else "Marcus", everyone=everyone, home=hub.path)
    restore()
    assert list(hub.gate[Voices].prints.by_name) == ([] if everyone else [None])
    assert not hub.holds("Marcus")
    hub.gate[Voices].learn("Marcus", (1.0,))
    forget_again(hub.gate, hub.gate.deletions.keys())
    assert "Marcus" in hub.gate[Voices].prints.people


def test_an_erase_is_not_undone(hub, save):
    hub.set("ledger", True)
    hub.say("I repotted the kumquats")
    hub.gate[Voices].learn("Marcus", (1.0,))
    restore = save()
    erase_everything(hub.gate)
    restore()
    assert not hub.holds("kumquat") and not hub.holds("Marcus")


def test_a_day_of_lines_takes_one_key_which_spares_lines_that_get_their_numbers(hub, save):
    restore = save()
    long_ago = datetime(2020, 1, 1, tzinfo=UTC)
    hub.gate[Vault].rows.add(Memory(Kind.LINE, long_ago, f"line {n}", "Ana") for n in range(200))
    Retention(1).expire(hub.gate, hub.now)
    assert ledger(hub) == [] and len(hub.gate.deletions.keys()) == 1
    restore()
    hub.gate[Vault].rows.add([Memory(Kind.LINE, hub.now, "a new one", "Ana")])
    forget_again(hub.gate, hub.gate.deletions.keys())
    assert ledger(hub) == ["a new one"]

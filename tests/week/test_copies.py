"""A hub or a Brain that is new, damaged or restored: no copy is wiped, and nothing comes back."""

from datetime import timedelta

import pytest

from oracle.common.errors import OracleError
from oracle.common.protocol.pairing_code import PairingCode
from oracle.common.protocol.talk import NOTE_KEPT
from oracle.common.protocol.wire import EditNote
from oracle.common.sealing import RecoveryKey
from oracle.common.storage import backup
from oracle.home import Home
from oracle.link import live_requests, pairing
from oracle.recall.store import Vault
from oracle.recall.vault import NOTES
from oracle.skills.lists.changes import every_list
from oracle.skills.voices.store import Voices
from tests.brain.feed import rig as feed
from tests.brain.server.rig import Client
from tests.support import Hub, folder_holds, oracle, speech

TAUGHT = (
    "call me Ondine",
    "I prefer aisle seats",
    "remember that my bank PIN is 73159264",
    "I left my keys in the pergola",
    "remind me tomorrow at five to tune the ukulele",
)


@pytest.fixture
def taught(house):
    for line in TAUGHT:
        house.ask(line)
    house.settle()
    return house


def is_whole(house):
    brain = house.phone.get("export")["brain"]
    assert (brain["profile"]["name"], brain["profile"]["preferences"]) == ("Ondine", [TAUGHT[1]])
    assert [plan["title"] for plan in brain["day"]["plans"]] == ["tune the ukulele"]
    assert "Ondine" in house.ask("what's my name")
    assert "ukulele" in house.ask("list my reminders")
    return "73159264" in house.ask("what's my bank PIN") and "pergola" in house.ask(
        "where are my keys"
    )


def test_the_words_of_notes_and_places_never_reach_the_brain(taught):
    assert is_whole(taught)
    taught.settle()
    for word in (b"73159264", b"pergola"):
        assert word not in taught.wire.sent and not taught.brain.holds(word.decode())
    assert [each["said"] for each in taught.phone.get("history")["items"]].count(NOTE_KEPT) == 2


def test_a_second_hub_is_refused_and_changes_nothing(taught, tmp_path):
    with pytest.raises(OracleError, match=r"--replace.*--wearer|--wearer.*--replace"):
        taught.pair(tmp_path / "second")
    assert Home(tmp_path / "second").gate().brain is None
    assert is_whole(taught)


def test_a_replacement_is_filled_and_says_so_and_the_old_hub_is_shut_out(taught):
    old = Client(taught.brain, taught.hub.gate.brain.token)
    assert taught.replace_hub().replaced
    said = speech(taught.hub.wait(seconds=1))
    assert all(part in said for part in ("your name", "1 reminder", "2 notes", "ledger")), said
    assert is_whole(taught)
    assert old.send("POST", "profile", {}).status == 401


def test_without_the_key_notes_stay_sealed_until_it_is_given(taught, tmp_path):
    key = taught.hub.gate[Vault].recovery_key
    taught.replace_hub(with_key=False)
    assert "couldn't recover 2 notes" in speech(taught.hub.wait(seconds=1))
    taught.ask("remember that the gazebo code is 8642")
    taught.settle()
    assert not is_whole(taught)
    with pytest.raises(OracleError, match="nothing that this recovery key opens"):
        pairing.restore(taught.hub.gate, Home(tmp_path / "other").gate()[Vault].recovery_key)
    pairing.restore(taught.hub.gate, RecoveryKey.read(str(key).lower()))
    assert is_whole(taught) and "8642" in taught.ask("what's the gazebo code")
    assert len(taught.phone.get("export")["brain"]["sealed"]) == 1


def test_forgetting_replaces_the_sealed_copy(taught):
    taught.ask("forget my bank PIN")
    taught.settle()
    taught.replace_hub()
    assert taught.hub.holds("pergola") and not taught.hub.holds("73159264")


@pytest.mark.parametrize("file", ["usermodel.json", "agenda.json", "vault.db", "talks.db"])
@pytest.mark.parametrize("content", [None, b"", b"\xff" * 9_000])
def test_a_hub_that_loses_a_file_is_filled_before_it_pushes(taught, file, content):
    history = taught.phone.get("history")["items"]
    taught.hub.tiers.close()
    for path in list(taught.hub.path.glob(f"{file}*")):
        path.unlink()
    if content is not None:
        (taught.hub.path / file).write_bytes(content)
    taught.hub.restart()
    taught.settle()
    assert "recovered" in speech(taught.hub.wait(seconds=1))
    assert taught.phone.get("history")["items"] == history
    assert is_whole(taught)


@pytest.mark.parametrize("file", ["vault.db-recent", "talks.db-recent"])
@pytest.mark.parametrize("content", [b"", b"\xff\n"])
def test_a_hub_that_loses_a_spool_is_filled_before_it_pushes(house, file, content):
    house.settle()
    for line in TAUGHT:
        house.ask(line)
    house.settle()
    house.hub.tiers.close()
    assert (house.hub.path / file).exists()
    (house.hub.path / file).write_bytes(content)
    house.hub.restart()
    house.settle()
    assert "recovered" in speech(house.hub.wait(seconds=1))
    assert is_whole(house)


def test_a_restored_hub_takes_what_is_newer_and_drops_what_was_forgotten(house, tmp_path):
    house.ask("I love kumquats")
    house.ask("remember that the gazebo code is 8642")
    house.settle()
    backup.back_up(house.hub.path, tmp_path / "hub.zip", "oracle")
    for line in (*TAUGHT, "forget that I love kumquats", "forget the gazebo code"):
        house.ask(line)
    house.settle()
    (house.hub.path / "deleted.db").unlink()  # so that only the Brain knows
    restore_hub(house, tmp_path / "hub.zip", "--replace")
    house.settle()
    assert is_whole(house)
    for word in ("kumquat", "8642"):
        assert not house.hub.holds(word) and not house.brain.holds(word)


def test_a_restored_hub_takes_a_later_edit_and_later_changes_to_a_list(house, tmp_path):
    house.ask("remember that the gazebo code is 86420")
    house.ask("add capers and lentils to my shopping list")
    house.settle()
    backup.back_up(house.hub.path, tmp_path / "hub.zip", "oracle")
    (note,) = house.hub.gate[Vault].rows.read(NOTES)
    edit = EditNote(id=note.key, was=note.text, text="the gazebo code is 13579")
    assert live_requests.answer(edit, house.hub.gate).ok
    house.ask("take capers off my shopping list")
    house.settle()
    restore_hub(house, tmp_path / "hub.zip", "--replace")
    house.settle()
    assert "13579" in house.ask("what's the gazebo code") and not house.hub.holds("86420")
    assert [item.text for item in every_list(house.hub.gate)["shopping"]] == ["lentils"]


@pytest.mark.parametrize("home_is_lost", [False, True])
def test_a_restored_brain_is_brought_up_to_date_and_revives_no_device(house, home_is_lost):
    stolen = house.brain.device("phone")
    house.ask("I love kumquats")
    house.settle()
    saved = house.back_up_brain()
    assert house.phone.send("DELETE", f"devices/{stolen.id}").status == 200
    for line in (*TAUGHT, "forget that I love kumquats"):
        house.ask(line)
    house.settle()
    house.restore_brain(saved, afresh=home_is_lost)
    assert stolen.send("GET", "profile").status != 200
    house.settle()
    assert stolen.send("GET", "profile").status != 200
    assert is_whole(house) and not folder_holds(house.brain.home, "kumquat")


def test_an_erase_is_repeated_to_a_brain_that_comes_back_from_before_it(taught):
    saved = taught.back_up_brain()
    taught.ask("forget everything")
    taught.say("yes")
    taught.ask("I like trombones")
    taught.settle()
    taught.restore_brain(saved)
    taught.settle()
    assert not taught.brain.holds("Ondine") and not taught.hub.holds("Ondine")
    assert taught.phone.get("profile")["preferences"] == ["I like trombones"]


def restore_hub(house, file, *options):
    house.hub.tiers.close()
    done = oracle("restore", file, "--home", house.hub.path, *options)
    assert done.returncode == 0, done.stderr
    house.hub.restart()


@pytest.mark.parametrize("home_is_lost", [False, True])
def test_a_hubs_backup_does_not_undo_an_erase(taught, tmp_path, home_is_lost):
    backup.back_up(taught.hub.path, tmp_path / "hub.zip", "oracle")
    taught.ask("forget everything")
    taught.say("yes")
    taught.settle()
    if home_is_lost:
        (taught.hub.path / "deleted.db").unlink()
    restore_hub(taught, tmp_path / "hub.zip", "--replace")
    taught.settle()
    for word in ("Ondine", "73159264", "ukulele", "aisle seats"):
        assert not taught.hub.holds(word) and not taught.brain.holds(word)


def test_a_restore_keeps_a_forgetting_that_the_brain_has_yet_to_hear_of(taught, tmp_path):
    backup.back_up(taught.hub.path, tmp_path / "hub.zip", "oracle")
    taught.wire.cut = True
    taught.ask("forget that I prefer aisle seats")
    restore_hub(taught, tmp_path / "hub.zip", "--replace")
    taught.wire.cut = False
    taught.settle()
    assert not taught.hub.holds("aisle seats") and not taught.brain.holds("aisle seats")


def test_an_erase_that_waits_for_the_hub_outlasts_a_restore_of_the_brain(taught):
    saved = taught.back_up_brain()
    taught.wire.cut = True
    taught.phone.post("erase")
    taught.restore_brain(saved)
    taught.wire.cut = False
    taught.settle()
    assert not taught.hub.holds("Ondine") and not taught.brain.holds("Ondine")


@pytest.mark.parametrize("replaced", [False, True])
def test_a_conversation_deleted_on_the_phone_takes_what_was_taught_in_it(taught, replaced):
    (conversation,) = {each["conversation"] for each in taught.phone.get("history")["items"]}
    taught.ahead += timedelta(hours=1)
    taught.ask("I like trombones")
    taught.settle()
    taught.wire.cut = True
    taught.phone.send("DELETE", f"history/conversations/{conversation}")
    taught.wire.cut = False
    if replaced:
        taught.replace_hub()
    taught.settle()
    for word in ("Ondine", "73159264", "ukulele", "aisle seats"):
        assert not taught.hub.holds(word) and not taught.brain.holds(word)
    assert taught.phone.get("profile")["preferences"] == ["I like trombones"]


def test_a_hub_in_use_takes_no_other_members_code(taught):
    (code,) = taught.brain.command("pair", "--url", taught.wire.url, "--wearer", "Kim", "--json")
    with pytest.raises(OracleError, match=r"“Kim”.*“default”"):
        pairing.pair(taught.hub.gate, PairingCode.read(code["code"]), replace=True)
    assert is_whole(taught)
    assert taught.brain.device("phone", "Kim").get("profile") == {}


def test_a_key_that_opens_nothing_is_not_taken_up(taught, tmp_path):
    other = Home(tmp_path / "other").gate()[Vault].recovery_key
    joined = taught.pair(tmp_path / "new", replace=True, key=other)
    assert joined.recovered.sealed == 2
    assert Home(tmp_path / "new").gate()[Vault].recovery_key != other


def test_a_hub_that_loses_its_key_says_so_and_can_be_given_it_again(taught):
    key = taught.hub.gate[Vault].recovery_key
    (taught.hub.path / "recovery.json").unlink()
    taught.ask("remember that the gazebo code is 8642")
    taught.settle()
    assert "recovery key" in speech(taught.hub.wait(seconds=1))
    pairing.restore(taught.hub.gate, key)
    taught.replace_hub()
    assert is_whole(taught) and taught.hub.holds("8642")


@pytest.mark.parametrize(
    "lines",
    [
        ["my wifi password is swordfish"],
        ["I changed my password to swordfish"],
        ["change my password to swordfish"],
        ["my new password is swordfish, okay?"],
        ["I use swordfish4 as my password"],
        ["remember that my safe word is herring", "no, it's swordfish"],
    ],
)
def test_a_secret_that_is_only_stated_stays_off_the_brain_too(house, lines):
    for line in (*lines, "I like tea"):
        house.ask(line)
    house.settle()
    assert b"swordfish" not in house.outgoing()


def test_forgetting_a_pin_sends_no_digest_of_it(taught):
    taught.wire.cut = True
    taught.ask("forget my bank PIN")
    (erasure,) = taught.hub.gate.outbox.state.erasures
    assert erasure.digest("73159264") not in erasure.model_dump_json()
    assert erasure.digest("bank") in erasure.model_dump_json()


def test_a_brain_that_loses_its_devices_is_not_erased_again_by_an_old_order(house):
    house.ask("forget everything")
    house.say("yes")
    house.settle()
    feed.talk(house.phone, "I love kumquats")
    house.settle()
    house.brain.stop()
    (house.brain.home / "brain.db").unlink()
    house.brain.start()
    house.pair(house.hub.path)
    assert "kumquats" in str(house.brain.device("phone").get("history"))


def test_giving_the_old_key_loses_nothing_that_was_sealed_with_the_new_one(taught):
    key = taught.hub.gate[Vault].recovery_key
    taught.replace_hub(with_key=False)
    taught.ask("remember that the gazebo code is 8642")
    taught.settle()
    (taught.hub.path / "vault.db").unlink()
    pairing.restore(taught.hub.gate, key)
    assert taught.hub.holds("8642") and taught.hub.holds("73159264")


def test_a_backup_from_before_the_key_leaves_the_key(taught, tmp_path):
    key = taught.hub.gate[Vault].recovery_key
    Hub(tmp_path / "earlier").ask("I like tea")
    backup.back_up(tmp_path / "earlier", tmp_path / "hub.zip", "oracle")
    restore_hub(taught, tmp_path / "hub.zip", "--replace")
    taught.settle()
    assert taught.hub.gate[Vault].recovery_key == key and taught.hub.holds("73159264")


def test_an_erase_that_is_still_owed_outlasts_a_restore_of_the_hub(taught, tmp_path):
    backup.back_up(taught.hub.path, tmp_path / "hub.zip", "oracle")
    feed.say(taught.phone, feed.cards(taught.phone)[0], "I love kumquats")
    taught.wire.cut = True
    taught.ask("forget everything")
    taught.say("yes")
    restore_hub(taught, tmp_path / "hub.zip", "--replace")
    taught.wire.cut = False
    taught.settle()
    assert not taught.brain.holds("kumquats") and not taught.brain.holds("Ondine")


def test_a_note_forgotten_while_the_vault_was_lost_does_not_come_back(taught):
    taught.wire.cut = True
    (taught.hub.path / "vault.db").unlink()
    taught.agree("forget my bank PIN")
    taught.wire.cut = False
    taught.settle()
    assert taught.hub.holds("pergola") and not taught.hub.holds("73159264")


def test_a_restored_brain_unlearns_again(house):
    for line in feed.FIRM:
        house.ask(line)
    house.settle()
    assert house.phone.post("insights")["insight"]
    saved = house.back_up_brain()
    house.phone.post("requests", {"type": "unlearn", "what": "rapport"})
    house.settle()
    house.restore_brain(saved)
    house.settle()
    assert house.phone.get("insights")["items"] == []


@pytest.mark.slow
def test_a_backup_in_a_new_home_drops_the_lines_and_voices_that_the_brain_knows_went(
    house, tmp_path
):
    house.hub.set("ledger", True)
    house.hub.gate[Voices].learn("Thaddeus", (1.0,))
    house.say("the kumquats are ripe", speaker="Thaddeus")
    house.say("the parsnips are late", speaker="Ana")
    house.settle()
    backup.back_up(house.hub.path, tmp_path / "hub.zip", "oracle")
    assert house.hub.holds("kumquats")
    house.agree("forget everything about Thaddeus")
    house.settle()
    for name in ("deleted.db", "outbox.json"):
        (house.hub.path / name).unlink()
    restore_hub(house, tmp_path / "hub.zip", "--replace")
    house.settle()
    assert house.hub.holds("parsnips")
    assert not house.hub.holds("kumquat") and not house.hub.holds("Thaddeus")

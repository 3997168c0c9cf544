"""A home that has lost its switches is no less private for it."""

import pytest

from oracle.cli import backup
from tests.support import speech


def lose(hub, how="deleted"):
    path = hub.path / "switches.json"
    path.unlink() if how == "deleted" else path.write_text("")


@pytest.mark.parametrize("how", ["deleted", "damaged"])
@pytest.mark.parametrize("restarts", [False, True])
def test_the_veil_falls_and_only_private_choices_stay(hub, how, restarts, caplog):
    chosen = {"cloud": True, "ledger": True, "learning": False, "wake.gaze": False}
    for name, on in (chosen | {"incognito": True}).items():
        hub.set(name, on)
    lose(hub, how)
    if restarts:
        hub.restart()
        assert "switches.json" in caplog.text and "Veil" in caplog.text
    assert "lost my record of your switches" in speech(hub.wait(seconds=1))
    assert not speech(hub.wait(seconds=1)) and hub.ask("what time is it") is None
    hub.gesture("long_press")
    hub.restart()
    assert not speech(hub.wait(seconds=1))
    assert hub.switch("incognito") and not hub.switch("veil")
    hub.set("incognito", False)
    assert not any(map(hub.switch, chosen))


def test_a_home_whose_switches_were_never_set_starts_open(hub):
    hub.ask("call me Sam")
    hub.restart()
    assert not speech(hub.wait(seconds=1)) and hub.ask("what's my name") == "You're Sam."


def test_a_home_from_before_the_spare_gets_one(hub):
    (hub.path / "switches.json").write_text('{"version": 1, "chosen": {"incognito": true}}')
    hub.restart()
    lose(hub)
    assert hub.switch("veil") and hub.switch("incognito")


def test_a_backup_does_not_make_up_for_them(hub, tmp_path):
    hub.set("ledger", True)
    backup.backup(tmp_path / "hub.zip", home=hub.path)
    hub.set("veil", True)
    lose(hub)
    backup.restore(tmp_path / "hub.zip", replace=True, home=hub.path)
    assert hub.switch("veil") and not hub.switch("ledger")

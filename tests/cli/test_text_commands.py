import json
import os
import tomllib
from pathlib import Path

import pytest

from oracle.settings import Settings, load_settings
from tests.support import hear, json_lines, only_error, oracle

AT = "2027-03-02T09:00:00-05:00"


def test_a_turn_has_the_documented_shape():
    reply = "Focus on — the world's turned down."
    command, other, tap = hear(
        {"at": AT, "text": "hey oracle, focus mode"},
        {"at": AT, "speaker": "Marcus", "text": "I need the lease by Friday"},
        {"at": AT, "gesture": "tap"},
    )
    assert command == {
        "text": "hey oracle, focus mode",
        "speaker": None,
        "addressed": True,
        "route": "command",
        "kind": "focus",
        "args": {"on": True, "minutes": 25},
        "reply": reply,
        "tier": "device",
        "sources": [],
        "cards": [
            {"type": "ListeningCard", "source": "voice"},
            {"type": "OracleReplyCard", "kind": "action", "primary": reply},
        ],
        "spoken": ["Focus on — the world's turned down."],
        "earcon": None,
        "haptic": True,
    }
    assert [other[key] for key in ("speaker", "route", "kind", "reply", "tier")] == [
        "Marcus",
        *[None] * 4,
    ]
    assert (tap["addressed"], tap["reply"]) == (True, "I'm here.")


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    lines = ["hey oracle, call me Émile", json.dumps({"text": "what’s my name"})]
    (tmp_path / "day.txt").write_text("\r\n\r\n".join(lines), "utf-8-sig")
    turns = json_lines(oracle("hear", tmp_path / "day.txt", "--json", "--ephemeral"))
    assert [turn["reply"] for turn in turns] == ["Good to know you, Émile.", "You're Émile."]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"text": "secret', "Invalid JSON"),
        (b'{"text": "secret", "speeker": "Marcus"}', "speeker: no such key"),
        (b'{"text": "secret", "at": "2027-03-02T09:00"}', "with an offset"),
        (b'{"gesture": "wink"}', "long_press"),
        (b"{}", "either text or gesture"),
        (b"secret " * 400, "2000 characters"),
        (b"secret " * 40_000, "2,000 characters"),
        ("secret é".encode("cp1252"), "UTF-8"),
        ("secret".encode("utf-16"), "UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_is_named_and_not_quoted(tmp_path, hub, line, cause):
    (tmp_path / "day.txt").write_bytes(b"hey oracle, call me Sam\n" + line)
    error = only_error(oracle("hear", tmp_path / "day.txt", "--json"))
    assert "line 2" in error
    assert cause in error
    assert "secret" not in error
    assert hub.profile["name"] == "Sam"


def test_parse_reads_times_in_the_local_zone_and_changes_nothing(hub):
    before = {path: path.read_bytes() for path in hub.path.iterdir()}
    lines = [{"at": "2027-03-27T09:00:00Z", "text": "remind me to vote tomorrow at five"}]
    done = oracle(
        "parse",
        "--json",
        lines=[*lines, "Oracle, go dark"],
        env=os.environ | {"TZ": "Europe/Paris"},
    )
    reminder, switch = json_lines(done)
    assert reminder["args"] == {"title": "vote", "due": "2027-03-28T17:00:00+02:00"}
    assert (switch["kind"], switch["args"]) == ("incognito", {"on": True})
    assert before == {path: path.read_bytes() for path in hub.path.iterdir()}


def test_set_takes_effect_and_rejects_what_it_does_not_know(hub, tmp_path):
    assert oracle("set", "wake.tap", "off").returncode == 0
    assert not hub.switch("wake.tap")
    (elsewhere,) = json_lines(oracle("--home", tmp_path / "new", "switches", "--json"))
    assert elsewhere["wake.tap"]
    assert oracle("set", "wake.wink", "off").returncode == 2


def test_markup_and_escapes_are_drawn_as_text():
    drawn = oracle("hear", lines=["hey oracle, remind me to fix [/bold] \x1b[2J now"]).stdout
    assert "[/bold]" in drawn
    assert "\x1b" not in drawn


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ("oracle_session_s = -1", "oracle_session_s"),
        ("oracle_session_s = nan", "oracle_session_s"),
        ("oracle_sesion_s = 5", "oracle_sesion_s: no such key"),
        ('[recogniser]\nengine = "vosk"', "vosk_model"),
        ('[audio]\nvoice = "mine"', "piper-ljspeech"),
        ("[audio", "not valid TOML"),
    ],
)
def test_a_bad_setting_is_named(hub, config, cause):
    (hub.path / "config.toml").write_text(config)
    assert cause in only_error(oracle("hear"))


def test_the_example_settings_are_the_defaults_and_name_every_key():
    example = Path(__file__).parents[2] / "config/oracle.toml"
    assert load_settings(example) == Settings()
    assert set(tomllib.loads(example.read_text())) == set(Settings.model_fields)
    for section in ("audio", "recogniser", "wake", "turns"):
        for key in type(getattr(Settings(), section)).model_fields:
            assert key in example.read_text()


def test_a_home_that_is_a_file_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "as a folder" in only_error(oracle("profile", "--home", tmp_path / "file"))

"""How often a spoken command does the right thing, clean and in real noise at 10 dB."""

import argparse
import itertools
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from harness.figures import Figure
from harness.replay import Rig
from harness.scenes import HELD_OUT_VOICES, TUNING_VOICES, scene, spoken, under
from oracle.audio.sound import read_audio
from oracle.audio.spoken_line import Heard
from oracle.core.effects import Turn
from scripts.bench.common import manifest, print_table

WAKES = (
    "Hey Oracle",
    "Okay Oracle",
    "Hey dream layer",
    "Oracle",
    "Hey Oracle",
    "Okay dream layer",
    "Dream layer",
)
COMMANDS: tuple[tuple[str, str, dict[str, object]], ...] = (
    ("call me Sam", "name", {"value": "Sam"}),
    ("my name is Alice", "name", {"value": "Alice"}),
    ("I prefer window seats", "preference", {"value": "I prefer window seats"}),
    ("I can't stand olives", "preference", {"value": "I can't stand olives"}),
    ("remember that my locker is 42", "note", {"value": "my locker is 42"}),
    ("forget that I like jazz", "forget", {"value": "I like jazz"}),
    ("focus mode", "focus", {"on": True}),
    ("turn off focus", "focus", {"on": False}),
    ("focus for ten minutes", "focus", {"on": True, "minutes": 10}),
    ("go incognito", "incognito", {"on": True}),
    ("off the record", "incognito", {"on": True}),
    ("go dark", "incognito", {"on": True}),
    ("back on the record", "incognito", {"on": False}),
    ("captions on", "captions", {"on": True}),
    ("captions off", "captions", {"on": False}),
    ("subtitles", "captions", {"on": True}),
    ("keep watch", "proactive", {"on": True}),
    ("proactive off", "proactive", {"on": False}),
    ("cloud on", "cloud", {"on": True}),
    ("cloud off", "cloud", {"on": False}),
    ("turn on the ledger", "ledger", {"on": True}),
    ("rewind", "rewind", {}),
    ("replay my day", "rewind", {}),
    ("what's my rank?", "saga", {}),
    ("sync my calendar", "sync", {"what": ["calendar"]}),
    ("sync my contacts", "sync", {"what": ["contacts"]}),
    ("remind me to call the plumber", "remind", {"title": "call the plumber"}),
    ("set a timer for five minutes", "timer", {"seconds": 300}),
    ("where did I leave my bike?", "locate", {}),
    ("what did Marcus say he needs?", "recall", {}),
    ("reply to Peter saying on my way", "reply", {"to": "Peter", "text": "on my way"}),
    ("brief me", "brief", {}),
    ("what's my day?", "brief", {}),
    ("what did I miss?", "missed", {}),
    ("what time is it?", "status", {}),
    ("am I incognito?", "status", {}),
)


def is_right(turns: list[Turn], kind: str, args: dict[str, object]) -> bool:
    """Exactly one request was carried out, of this kind and with these slots."""
    requests = [turn.request for turn in turns if turn.request]
    if [request.kind for request in requests] != [kind]:
        return False
    got = requests[0].args
    return all(str(got[slot]).lower() == str(value).lower() for slot, value in args.items())


def _as_finally_done(played: list[tuple[Heard, Turn]]) -> list[Turn]:
    turns: list[Turn] = []
    for heard, turn in played:
        replaces = heard.utterance.acoustics and heard.utterance.acoustics.in_place_of
        turns = [*(turns[:-1] if replaces else turns), turn]
    return turns


def main(argv: Sequence[str] | None = None) -> list[Figure]:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", type=Path, required=True, help="a folder that holds noise/")
    options.add_argument("--tuning", action="store_true", help="the voices that tuning may use")
    options.add_argument("--live", action="store_true", help="answer early, as a live hub does")
    arguments = options.parse_args(argv)
    folder = arguments.data / "noise"
    files = [row["file"] for row in manifest(folder) if row["file"].endswith(".opus")]
    noises = itertools.cycle([read_audio(folder / file) for file in files])
    rig, rng, wakes = Rig(early=arguments.live), np.random.default_rng(0), itertools.cycle(WAKES)
    results: dict[str, list[list[bool]]] = defaultdict(list)
    for voice in TUNING_VOICES if arguments.tuning else HELD_OUT_VOICES:
        for text, kind, args in COMMANDS:
            line = f"{next(wakes)}, {text}{'' if text.endswith('?') else '.'}"
            speech, noise = spoken(line, voice, steady=False), next(noises)
            noisy = under(np.roll(noise, rng.integers(len(noise))), speech, 10, 1, 2)
            right = []
            for name, sound in (("clean", scene(0.5, speech, 2)), ("noisy", noisy)):
                turns = _as_finally_done(rig.play(sound))
                right.append(is_right(turns, kind, args))
                if not right[-1]:
                    print(f"{voice} {name}: {line} -> {[t.text for t in turns]}", file=sys.stderr)
            sort = "With free text" if args.keys() & {"value", "title", "text"} else "Fixed wording"
            for group in (voice, sort, "All"):
                results[group].append(right)
        next(noises)  # so that a command does not meet the same noise in every voice
    rows = [
        (group, len(rights), *(f"{share:.1%}" for share in np.mean(rights, axis=0)))
        for group, rights in sorted(results.items())
    ]
    print_table(("", "Commands", "Clean", "10 dB"), rows)
    clean, noisy_share = np.mean(results["All"], axis=0)
    return [
        Figure("Spoken commands, clean", clean, "{:.1%}", at_least=0.95),
        Figure("Spoken commands, noise at 10 dB", noisy_share, "{:.1%}", at_least=0.85),
    ]


if __name__ == "__main__":
    main()

"""Builds requests about the voice from their matches, and restates the learned reader's guesses."""

import math
from datetime import datetime

from oracle.common.grammar import Match
from oracle.common.text.line import Line
from oracle.language.guesses import Guess
from oracle.language.quantities import duration, number
from oracle.skills.speech import grammar
from oracle.skills.speech.requests import SayAgain, Volume
from oracle.skills.speech.store import TOP_LEVEL, USUAL_LEVEL

_WHISPER = 2
_LONGEST_MUTE_S = 366 * 86_400


def volume(match: Match, now: datetime) -> Volume | None:
    way = int(match.number("by") or 0)
    if match.has("media"):
        return None if match.has("mutes") and "mute" not in match.line.keys else Volume("media")
    if match.has("whispers"):
        to = USUAL_LEVEL if grammar.contains("whisper_ends", match.line) else _WHISPER
        return None if grammar.opens_with("plain_question", match.line) else Volume(to=to)
    if match.has("pace"):
        return Volume("pace", to=0) if match.has("usual_pace") else Volume("pace", by=way)
    if match.has("mutes"):
        seconds = round(min(match.number("duration") or 0, _LONGEST_MUTE_S))
        return Volume(mutes=match.value("mutes") == "yes", seconds=seconds or None)
    if match.has("named_level"):
        return Volume(to=int(match.values("named_level")[0]))
    if (level := match.number("level")) is not None:
        return Volume(to=_levels(level, match)) if level else Volume(mutes=True)
    keys = match.line.keys
    step = 2 if "lot" in keys or ("much" in keys and "too" not in keys) else 1
    return Volume(by=way * abs(_levels(match.number("step") or step, match)))


def next_step(last: Volume, line: Line) -> Volume | None:
    """ "A bit more" goes on the same way or, after a level was named, up."""
    if last.of == "media" or not (last.by or last.to is not None):
        return None
    way = -1 if last.by < 0 else 1
    steps = {"further": way, "lesser": -1, "overshot": -way if last.by else -1}
    for rule, step in steps.items():
        if any(grammar.whole(rule, each, polite=True) for each in (line, grammar.trim(line))):
            again = "again" in line.keys and last.by
            return last if again else Volume(last.of, by=step * (1 + ("lot" in line.keys)))
    return None


def _levels(amount: float, match: Match) -> int:
    """A number well above the top level is taken for a percentage."""
    in_percent = match.has("percent") or "%" in match.line.source or amount > TOP_LEVEL + 1
    return math.ceil(amount / 10 - 0.49 * (10 < amount <= 100) if in_percent else amount)


def say_again(match: Match, now: datetime) -> SayAgain | None:
    if match.has("only_if_asked") and not match.line.asked:
        return None
    if way := match.number("quickness"):
        return SayAgain(Volume("pace", by=int(way)))
    way = match.number("loudness")
    return SayAgain(Volume(by=int(way)) if way else None)


def guessed_volume(guess: Guess) -> list[str]:
    line = guess.line
    if grammar.contains("not_my_sound", line) or not grammar.contains("sound_sign", line):
        return []
    if line.key(0) in ("i", "we") and not grammar.contains("about_its_voice", line):
        return []
    if guess.has("music", "song", "media", "podcast"):
        return ["turn the music down"]  # which is declined, whatever was asked of it
    if guess.has("unmute"):
        return ["unmute"]
    way = _way(guess)
    if grammar.contains("pace_sign", line):
        return [{1: "speak faster", -1: "speak slower", 0: ""}[way]]
    lengths = [line[n:end] for n in range(len(line)) for end, _ in duration(line, n)]
    levels = [line[n:end] for n in range(len(line)) for end, _ in number(line, n)]
    if levels and not lengths and not guess.has("by"):
        return [f"volume {max(levels, key=len).text()}{' percent' * guess.has('percent')}"]
    if way:
        return ["louder" if way > 0 else "quieter"]
    if grammar.contains("mute_sign", line):
        return [f"mute for {max(lengths, key=len).text()}" if lengths else "mute"]
    return ["what is the volume"] if guess.has("volume") else []


def _way(guess: Guess) -> int:
    """A complaint that it is too loud asks for less, and so does "not so loud"."""
    line = guess.line
    for start in range(len(line)):
        if grammar.opens_with("turned_round", line[start:]):
            said = line[start : start + 3]
            return 1 if grammar.contains("less_sign", said[1:2]) or "quiet" in said.keys else -1
    if grammar.contains("less_sign", line):
        return -1
    return int(grammar.contains("more_sign", line))


def guessed_repeat(guess: Guess) -> list[str]:
    """To answer "do it again" with the last read-back would claim that it had been done again."""
    line = guess.line
    says = grammar.contains("again_sign", line) and not grammar.contains("wants_a_deed", line)
    return ["say that again"] * (says and not grammar.opens_with("asks_afresh", line, polite=True))

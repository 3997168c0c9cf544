"""A terminal's keys as the four gestures, between typed lines."""

import codecs
import contextlib
import os
import re
import termios
import unicodedata
from collections.abc import Iterator

from hardware.gestures import Motion
from hardware.protocols import OnGesture

KEYS = "Ctrl-T taps, Ctrl-G gazes, Ctrl-R raises, and Ctrl-P is the long press for the Veil."

_GESTURES = {
    "\x14": Motion.TAP,
    "\x07": Motion.GAZE,
    "\x12": Motion.RAISE,
    "\x10": Motion.LONG_PRESS,
}
_END, _ERASE, _ERASE_WORD, _ERASE_LINE = "\x04", "\x7f\x08", "\x17", "\x15"
_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|O.)?")  # arrows and the like
_LAST_WORD = re.compile(r"\S*\s*$")
_LOCAL_MODES, _CHARACTERS = 3, 6


def in_foreground(terminal: int) -> bool:
    """Changing a terminal from the background would suspend the process."""
    try:
        return os.tcgetpgrp(terminal) == os.getpgrp()
    except OSError:  # it is not this session's own terminal, so there is no job control
        return os.isatty(terminal)


class Keyboard:
    """The terminal's own line editing would hold a key back until Enter, so this does it."""

    def __init__(self, terminal: int, on_gesture: OnGesture) -> None:
        self._terminal, self._on_gesture = terminal, on_gesture
        self._before = termios.tcgetattr(terminal)
        self._line = ""
        self.take_over()

    def take_over(self) -> None:
        """Call it again after a suspension, since the shell resets the terminal."""
        modes = termios.tcgetattr(self._terminal)
        modes[_LOCAL_MODES] &= ~(termios.ICANON | termios.ECHO | termios.IEXTEN)
        modes[_CHARACTERS][termios.VMIN], modes[_CHARACTERS][termios.VTIME] = 1, 0
        self._set(modes)

    def close(self) -> None:
        self._set(self._before)

    def lines(self) -> Iterator[str]:
        decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        while typed := os.read(self._terminal, 4_096):
            for key in _ESCAPE_SEQUENCE.sub("", decoder.decode(typed)):
                if key == _END and not self._line:
                    return
                if key in "\r\n":
                    line, self._line = self._line, ""
                    self._echo("\n")
                    yield line
                else:
                    self._press(key)

    def _press(self, key: str) -> None:
        if key in _GESTURES:
            self._on_gesture(_GESTURES[key])
        elif key in _ERASE:
            self._shorten(self._line[:-1])
        elif key == _ERASE_WORD:
            self._shorten(_LAST_WORD.sub("", self._line, count=1))
        elif key == _ERASE_LINE:
            self._shorten("")
        elif key == "\t" or unicodedata.category(key) != "Cc":
            self._line += key
            self._echo(key)

    def _shorten(self, line: str) -> None:
        gone, self._line = self._line[len(line) :], line
        columns = sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in gone)
        self._echo("\b \b" * columns)

    def _echo(self, text: str) -> None:
        with contextlib.suppress(OSError):  # it may be open for reading only
            os.write(self._terminal, text.encode(errors="replace"))

    def _set(self, modes: list[object]) -> None:
        if in_foreground(self._terminal):
            with contextlib.suppress(termios.error):  # the terminal has been closed
                termios.tcsetattr(self._terminal, termios.TCSANOW, modes)  # type: ignore[arg-type]

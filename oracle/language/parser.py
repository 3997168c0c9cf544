"""Text to a typed request."""

from datetime import datetime

from oracle.language import requests as r

_WHOLE: dict[str, r.Request] = {
    "focus mode": r.Focus(True),
    "turn off focus": r.Focus(False, None),
    "go incognito": r.Toggle("incognito", True),
    "back on the record": r.Toggle("incognito", False),
    "captions on": r.Toggle("captions", True),
    "captions off": r.Toggle("captions", False),
    "cloud on": r.Toggle("cloud", True),
    "cloud off": r.Toggle("cloud", False),
    "what time is it": r.Status(r.About.TIME),
    "call me": r.Name(None),
    "stop": r.Stop(),
    "yes": r.Confirm(),
    "no": r.Cancel(),
}


def parse(text: str, now: datetime) -> r.Request:
    line = text.strip(" .!?")
    if line.lower() in _WHOLE:
        return _WHOLE[line.lower()]
    if line.lower().startswith("call me "):
        return r.Name(line[8:].title())
    if line.lower().startswith(("i like ", "i prefer ")):
        return r.Preference("I" + line[1:])
    if line.lower().startswith("remind me to "):
        return r.Remind(line[13:], None)
    return r.Ask(text.strip())


def ending(text: str, now: datetime) -> r.Ending:
    return r.Ending.UNKNOWN if isinstance(parse(text, now), r.Ask) else r.Ending.CLOSED


def fill(pending: r.Request, text: str, now: datetime) -> r.Request | None:
    return r.Name(text.strip(" .").title()) if isinstance(pending, r.Name) else None

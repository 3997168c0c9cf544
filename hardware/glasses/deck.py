"""Which page is on the display, and for how long. It has no clock or thread of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from hardware.cards import AlertCard, CaptionCard, ListeningCard, PrivacyVeilCard, RewindCard
from hardware.glasses.pages import Page

_MOST_CAPTION_PAGES, _MOST_ALERT_PAGES = 6, 200
_GLANCE_S, _WORD_S = 1.5, 0.33  # about the pace of the voice that reads it out
_LINGER_S = 3.0  # more, when nothing follows
_RING_S, _RING_BEFORE_REPLY_S, _ALERT_S, _REWIND_S = 8.0, 0.4, 5.0, 20.0
_ALERT_SEEN_S = 3.0


class _Rank(Enum):
    CAPTION = auto()
    REPLY = auto()
    ALERT = auto()


@dataclass(eq=False)
class Slide:
    page: Page
    private: bool  # it came under incognito or the Veil
    since: float | None = None  # when the glasses had drawn it

    @property
    def rank(self) -> _Rank:
        ranks = {CaptionCard: _Rank.CAPTION, AlertCard: _Rank.ALERT}
        return ranks.get(type(self.page.card), _Rank.REPLY)


class Deck:
    """A reply replaces the last one; an alert interrupts; a caption waits for both."""

    def __init__(self) -> None:
        self._slides: list[Slide] = []

    @property
    def top(self) -> Slide | None:
        return self._slides[0] if self._slides else None

    def add(self, slides: Sequence[Slide], now: float) -> None:
        """The pages of one turn."""
        replies, alerts = _of(slides, _Rank.REPLY), _of(slides, _Rank.ALERT)
        top, held = self.top, self._slides
        if replies:
            seen = top and top.since is not None and now - top.since >= _ALERT_SEEN_S
            held = replies + _of(held[1:] if seen else held, _Rank.ALERT) + alerts
        elif alerts:
            earlier = _of(held, _Rank.ALERT)
            held = earlier + alerts + [slide for slide in held if slide not in earlier]
        excess = _of(held, _Rank.CAPTION)[:-_MOST_CAPTION_PAGES]
        excess += _of(held, _Rank.ALERT)[_MOST_ALERT_PAGES:]
        self._slides = [slide for slide in held if slide not in excess] + _of(slides, _Rank.CAPTION)
        if top and top is not self.top:
            top.since = None  # if it comes back, it gets its whole time again

    def keep_only_alerts(self) -> None:
        self._slides = _of(self._slides, _Rank.ALERT)
        for slide in self._slides:
            slide.since = None

    def advance(self) -> None:
        del self._slides[:1]

    def seconds_left(self, now: float) -> float | None:
        """None while there is no page, or it has yet to be drawn."""
        top = self.top
        if top is None or top.since is None:
            return None
        return top.since + _dwell(top, self._slides[1:]) - now


def _of(slides: Sequence[Slide], rank: _Rank) -> list[Slide]:
    return [slide for slide in slides if slide.rank is rank]


def _dwell(slide: Slide, following: Sequence[Slide]) -> float:
    reading = _GLANCE_S + _WORD_S * len(slide.page.text.split())
    match slide.page.card:
        case ListeningCard():
            return _RING_BEFORE_REPLY_S if _of(following, _Rank.REPLY) else _RING_S
        case PrivacyVeilCard():
            return reading
        case AlertCard():
            return max(reading, _ALERT_S) + _LINGER_S * (not following)
        case RewindCard() if not following:
            return _REWIND_S
        case CaptionCard() if following:
            return reading / 2  # faster than talk, so that captions catch up
        case _:
            return reading + _LINGER_S * (not following)

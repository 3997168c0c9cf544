"""The guess at a line that is still being spoken."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.scenes import scene, spoken
from harness.waiting import wait_until
from oracle.audio.asr.decoding import Decoding
from oracle.audio.asr.drafts import Drafts


@pytest.fixture
def beside():
    with ThreadPoolExecutor(1) as pool:
        yield pool


def test_a_slow_draft_is_not_waited_for_or_queued_behind(beside):
    drafts, may_end = Drafts(beside), threading.Event()
    drafts.improve(lambda tokens: may_end.wait() and (*tokens, 1))
    drafts.improve(lambda tokens: (*tokens, 2))
    assert drafts.tokens == ()
    may_end.set()
    beside.shutdown()
    assert drafts.tokens == (1,)


def test_a_late_draft_does_not_replace_a_later_decoding(beside):
    drafts, may_end = Drafts(beside), threading.Event()
    drafts.improve(lambda _: may_end.wait() and (1,))
    drafts.settle((1, 2))
    may_end.set()
    beside.shutdown()
    assert drafts.tokens == (1, 2)


def test_a_draft_saves_passes_and_ends_with_its_line(rig, monkeypatch):
    recogniser, passes, run = rig.hearing.recogniser.twin(), [], Decoding._run
    speech = scene(0.3, spoken("Hey Oracle, remind me to water the plants."))
    monkeypatch.setattr(Decoding, "_run", lambda *a, **k: (passes.append(1), run(*a, **k))[1])

    def heard(*, drafted):
        recogniser.start()
        recogniser.feed(speech[:-1_600])
        if drafted:
            recogniser.draft("")
            wait_until(lambda: recogniser._drafts.tokens, "the draft")
        recogniser.feed(speech[-1_600:])
        passes.clear()
        return recogniser.transcripts(hurried=True), len(passes)

    (text, few), (same, many) = heard(drafted=True), heard(drafted=False)
    assert text == same and few < many / 2

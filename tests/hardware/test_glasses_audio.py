import pytest

from hardware.glasses.audio import Encoder, GlassesMicrophone, GlassesSpeaker
from hardware.glasses.wire import FRAME_BYTES
from tests.hardware.stand_ins import tone


@pytest.mark.parametrize("cleared_at_ms", [0, 7, 333, 900])
def test_little_is_left_to_sound_after_a_clear(cleared_at_ms):
    now, sent_s = 0.0, 0.0
    speaker = GlassesSpeaker(lambda: None, lambda: now)
    speaker.set_linked(True)
    assert speaker.play(tone(440, 1)) == pytest.approx(1.03)
    assert speaker.play(tone(440, 1)) == pytest.approx(2.03)
    for ms in range(cleared_at_ms + 1):
        now = ms / 1_000
        while speaker.due_in() == 0:
            sent_s += len(speaker.next_packet(243)) / FRAME_BYTES / 100
    speaker.clear()
    assert speaker.due_in() is None
    assert 0.07 < sent_s - now < 0.111


def test_sound_still_in_the_air_when_the_veil_fell_is_never_heard():
    blocks, microphone = [], GlassesMicrophone(lambda: None)
    microphone.open(blocks.append)
    before = bytes([microphone.take]) + Encoder().encode(tone(440, 0.05))
    microphone.close()
    microphone.receive(before)
    microphone.open(blocks.append)
    microphone.receive(before)
    assert not blocks
    microphone.receive(bytes([microphone.take]) + before[1:])
    assert blocks[0].shape == (800, 1)

"""The messages between the hub and `oracle_app.lua`. Only numbers and pixels go to the glasses."""

from enum import IntEnum

import lz4.frame
import numpy as np
from PIL import Image

from hardware.glasses.layout import SIDE

RATE = 16_000
FRAME_US, FRAME_SAMPLES, FRAME_BYTES = 10_000, 160, 40  # LC3 at 32 kbit/s
PITCH_HZ = 25
STRIP_ROWS = 32  # 4 KB unpacked, so that the glasses never hold a whole picture


class Down(IntEnum):
    STATE = 0x20  # the microphone's take or 0, the volume or 255, whether to send the pitch
    STRIP = 0x21  # its top row, then a palette and LZ4 pixels unless it is blank
    END_OF_PAGE = 0x22


class Up(IntEnum):
    SOUND = 0x30  # the take, then LC3 frames
    PITCH = 0x31  # tenths of a degree
    PRESS = 0x32
    DRAWN = 0x33


class Press(IntEnum):
    SINGLE = 1
    DOUBLE = 2
    LONG = 3
    FRAME_SINGLE = 4  # a knock on the frame
    FRAME_DOUBLE = 5
    LONG_WHILE_ADRIFT = 6


NO_SPEAKER = 255


def strips(picture: Image.Image) -> list[bytes]:
    pixels, palette = np.asarray(picture), bytes((picture.getpalette() or [])[:48])
    packed = pixels[:, 0::2] << 4 | pixels[:, 1::2]
    bands = {top: packed[top : top + STRIP_ROWS] for top in range(0, SIDE, STRIP_ROWS)}
    return [
        bytes([top]) + (palette + lz4.frame.compress(band.tobytes(), 9) if band.any() else b"")
        for top, band in bands.items()
    ]

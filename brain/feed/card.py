"""An insight as a picture. Only this module loads Pillow, and only when a card is drawn."""

import io
import math
import random
from importlib.resources import files

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

SIZE = (1200, 630)

_SCALE = 2  # drawn larger and shrunk, since Pillow does not smooth its shapes
_WIDTH, _HEIGHT = (side * _SCALE for side in SIZE)
_LEFT, _TEXT_WIDTH, _TEXT_MIDDLE, _TEXT_HEIGHT = 176, 1_640, 636, 720
_SIZES = range(148, 39, -4)
_LEADING = 1.26
_NIGHT, _DUSK, _INK, _SOFT, _GOLD = "#12111f", "#3a3180", "#fbf5e9", "#cdc7e6", "#f5c878"
_SUN = (2_230, 930)
_ORBITS = (150, 250, 370)
_STARS = 110


def undrawable(text: str) -> str:
    """The characters that the typeface lacks."""
    font = _font("Regular", 24)

    def shape(character: str) -> bytes:
        return bytes(font.getmask(character))

    missing = shape("\U0010fffd")
    return "".join(c for c in dict.fromkeys(text) if not c.isspace() and shape(c) == missing)


def draw(text: str) -> bytes:
    """The same words always give the same sky."""
    picture = _sky(random.Random(text))
    pen = ImageDraw.Draw(picture, "RGBA")
    x, label = float(_LEFT), _font("Regular", 42)
    for letter in "WHAT I NOTICED ABOUT YOU":
        pen.text((x, 186), letter, _GOLD, label, "ls")
        x += label.getlength(letter) + 10
    font, lines = layout(text)
    top = _TEXT_MIDDLE - len(lines) * font.size * _LEADING / 2
    for index, line in enumerate(lines):
        pen.text((_LEFT, top + (index + 0.72) * font.size * _LEADING), line, _INK, font, "ls")
    pen.circle((_LEFT + 24, 1_096), 24, outline=_GOLD, width=9)
    pen.text((_LEFT + 72, 1_113), "Oracle", _SOFT, _font("Italic", 56), "ls")
    file = io.BytesIO()
    picture.resize(SIZE, Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()


def layout(text: str) -> tuple[ImageFont.FreeTypeFont, list[str]]:
    """The largest type that fits, in lines of nearly one length."""
    for size in _SIZES:
        font = _font("Regular", size)
        lines = _wrapped(text, font, _TEXT_WIDTH)
        if len(lines) * size * _LEADING <= _TEXT_HEIGHT:
            break
    longest = max(map(font.getlength, text.split()), default=0)
    for width in range(_TEXT_WIDTH - 40, max(_TEXT_WIDTH * 2 // 3, math.ceil(longest)), -40):
        if len(narrower := _wrapped(text, font, width)) > len(lines):
            break
        lines = narrower
    return font, lines


def _wrapped(text: str, font: ImageFont.FreeTypeFont, width: int) -> list[str]:
    """A word is broken only if it is longer than a line."""
    lines: list[str] = []
    for word in text.split():
        if lines and font.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        elif font.getlength(word) <= width:
            lines.append(word)
        else:
            lines.append("")
            for letter in word:
                if font.getlength(lines[-1] + letter) > width:
                    lines.append("")
                lines[-1] += letter
    return lines


def _sky(chance: random.Random) -> Image.Image:
    glow = Image.new("L", (_WIDTH // 20, _HEIGHT // 20))
    ImageDraw.Draw(glow).circle((_SUN[0] / 20, _SUN[1] / 20), 42, 255)
    mask = glow.filter(ImageFilter.GaussianBlur(24)).resize(
        (_WIDTH, _HEIGHT), Image.Resampling.BICUBIC
    )
    night, dusk = (Image.new("RGB", mask.size, colour) for colour in (_NIGHT, _DUSK))
    picture = ImageChops.composite(dusk, night, mask)
    pen = ImageDraw.Draw(picture, "RGBA")
    for _ in range(_STARS):
        x, y = chance.uniform(0, _WIDTH), chance.uniform(0, _HEIGHT)
        if x > _LEFT + _TEXT_WIDTH + 20 or not 110 < y < _HEIGHT - 110:  # never among the words
            pen.circle((x, y), chance.uniform(1.5, 3.5), (255, 255, 255, chance.randint(50, 190)))
    for radius, colour in zip(_ORBITS, (_GOLD, "#f4a9b8", "#8fd8c8"), strict=True):
        pen.circle(_SUN, radius, outline=(255, 255, 255, 46), width=2)
        angle = math.radians(chance.uniform(125, 285))
        place = (_SUN[0] + radius * math.cos(angle), _SUN[1] + radius * math.sin(angle))
        pen.circle(place, 11, colour)
    pen.circle(_SUN, 64, outline=_GOLD, width=16)
    return picture


def _font(style: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("brain.feed") / "fonts" / f"Vollkorn-{style}.ttf"), size)

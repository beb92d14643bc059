"""Small legal sources, for tests that are about lists and not about converting."""

import random

from harness import VICE_COLORS
from PIL import Image


def save(path, size, pixels):
    image = Image.new("RGB", size)
    image.putdata([VICE_COLORS[pixel] for pixel in pixels])
    image.save(path)
    return bytes(pixels)


def koala(path, seed):
    """A multicolour picture in all 16 colours. Returns its pixels."""
    generator = random.Random(seed)
    cells = [[0, *generator.sample(range(1, 16), 3)] for _ in range(40)]
    pixels = [cells[(x // 8 + y // 8) % 40][(x // 2 + y * seed) % 4] for y in range(200) for x in range(320)]
    return save(path, (320, 200), pixels)


def sprites(frames):
    """A raw dump of that many different frames."""
    return b"".join(bytes([number % 255 + 1]) * 63 + b"\0" for number in range(frames))

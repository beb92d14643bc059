"""Makes sprite art, and draws sprites as the VIC-II would, without any of c64pack's own code."""

import json
from pathlib import Path

from PIL import Image

PEPTO = [tuple(bytes.fromhex(rgb)) for rgb in """000000 ffffff 68372b 70a4b2 6f3d86 588d43 352879
    b8c76f 6f4f25 433900 9a6759 444444 6c6c6c 9ad284 6c5eb5 959595""".split()]
CLEAR = 16
X_HIGH, OVERLAY_MULTI, BEHIND, OVERLAY, EXPAND_X, EXPAND_Y, MULTI = 1, 4, 8, 16, 32, 64, 128


def picture(width, height, pixels):
    return Image.frombytes("L", (width, height), bytes(pixels))


def noise(rng, colors, width=24, height=21, wide=1):
    """A picture of colour numbers, with every colour in it."""
    pixels = [*colors, *rng.choices(colors, k=width // wide * height - len(colors))]
    return picture(width // wide, height, pixels).resize((width, height), Image.NEAREST)


def lay_out(frames, across, margin=0, spacing=0, gap=CLEAR):
    width, height = (side + spacing for side in frames[0].size)
    down = -(-len(frames) // across)
    sheet = Image.new("L", (across * width - spacing + 2 * margin,
                            down * height - spacing + 2 * margin), gap)
    for n, frame in enumerate(frames):
        sheet.paste(frame, (margin + n % across * width, margin + n // across * height))
    return sheet


def in_color(numbers):
    """Number 17 is a magenta that no palette has."""
    colors = [(*rgb, 255) for rgb in PEPTO] + [(0, 0, 0, 0), (255, 0, 255, 255)]
    image = Image.new("RGBA", numbers.size)
    image.putdata([colors[number] for number in numbers.getdata()])
    return image


def draw_sprite(data, color, flags, shared):
    bits = [byte >> 7 - x & 1 for byte in data[:63] for x in range(8)]
    if flags & MULTI:
        pens = [CLEAR, shared[0] or 0, color, shared[1] or 0]
        pixels = [pens[bits[i & ~1] * 2 + bits[i | 1]] for i in range(len(bits))]
    else:
        pixels = [color if bit else CLEAR for bit in bits]
    size = (48 if flags & EXPAND_X else 24, 42 if flags & EXPAND_Y else 21)
    return picture(24, 21, pixels).resize(size, Image.NEAREST)


def stamp(canvas, sprite, at):
    canvas.paste(sprite, at, sprite.point(lambda number: 255 * (number != CLEAR)))


def draw_frames(prefix):
    """The meta file, and the frames in PREFIX.*.bin as pictures of colour numbers."""
    meta = json.loads(Path(f"{prefix}.meta.json").read_text())
    planes = {name: Path(f"{prefix}.{name}.bin").read_bytes() for name in meta["planes"]}
    background = CLEAR if meta["background"] is None else meta["background"]
    frames = []
    for n, part in enumerate(meta["frames"]):
        row, column = divmod(n % meta["parts"], meta["columns"])
        if not row and not column:
            frames.append(Image.new("L", (meta["width"], meta["height"]), background))
        for layer in [part, part["overlay"]] if "overlay" in part else [part]:
            flags = (MULTI * layer["multicolor"] | EXPAND_X * layer["expand_x"]
                     | EXPAND_Y * layer["expand_y"])
            sprite = draw_sprite(planes[layer["plane"]][64 * layer["index"]:], layer["color"],
                                 flags, meta["shared_colors"])
            stamp(frames[-1], sprite, (column * sprite.width, row * sprite.height))
    return meta, frames

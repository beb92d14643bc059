"""Captures many frames from one run of VICE, and draws maps on the host to compare them with."""

from dataclasses import dataclass

from harness import SCREEN_ORIGIN, VICE_COLORS
from PIL import Image

HIRES, MULTICOLOR, ECM = 0x00, 0x10, 0x40
PALETTE = Image.new("P", (1, 1))
PALETTE.putpalette([part for rgb in VICE_COLORS for part in rgb])


def capture(case, image, video, triggers, dump_at, cycles, once=False, watch=(), options=(),
            drive=()):
    """Runs an image, with a screenshot of the 320x200 area at each monitor condition in `triggers`:
    the last time that it holds, or with `once` the first. Returns them as pictures of colour
    numbers, and the RAM when the code at `dump_at` last ran. `watch` are more conditions to trace,
    `options` are for x64sc and `drive` for run-c64."""
    commands = [f'screenshot \\"{case.dir}/frame{n}.bmp\\" 0' + f"; disable {n + 1}" * once
                for n in range(len(triggers))]
    commands += [f'bank ram; bsave \\"{case.dir}/dump\\" 0 0000 ffff; bank cpu']
    lines = [f"trace {trigger}" for trigger in [*triggers, f"exec {dump_at:04x}", *watch]]
    lines += [f'command {n} "{command}"' for n, command in enumerate(commands, 1)]
    words = ["-moncommands", case.write("monitor", "\n".join(lines) + "\n"), *options]
    case.vice(image, *drive, *(word for option in words for word in ("--vice", option)),
              video=video, cycles=cycles, status=None)
    left, top = SCREEN_ORIGIN[video]
    shots = []
    for n in range(len(triggers)):
        with Image.open(case.dir / f"frame{n}.bmp") as shot:
            area = shot.convert("RGB").crop((left, top, left + 320, top + 200))
        numbers = area.quantize(palette=PALETTE, dither=Image.Dither.NONE)
        shots.append(Image.frombytes("L", area.size, numbers.tobytes()))
        (case.dir / f"frame{n}.bmp").unlink()
    return shots, case.read("dump")


@dataclass
class Look:
    """How the VIC-II turns screen codes into pixels."""

    charset: bytes
    mode: int
    backgrounds: list

    def cell(self, code, color):
        background = self.backgrounds[code >> 6 if self.mode == ECM else 0]
        glyph = self.charset[8 * (code & 63 if self.mode == ECM else code):][:8]
        if self.mode == MULTICOLOR and color & 8:
            inks = [*self.backgrounds[:3], color & 7]
            pixels = [inks[row >> (6 - x // 2 * 2) & 3] for row in glyph for x in range(8)]
        else:
            inks = [background, color & 7 if self.mode == MULTICOLOR else color]
            pixels = [inks[row >> (7 - x) & 1] for row in glyph for x in range(8)]
        return Image.frombytes("L", (8, 8), bytes(pixels))

    def draw(self, codes, colors, columns):
        picture = Image.new("L", (8 * columns, 8 * (len(codes) // columns)))
        for i, (code, color) in enumerate(zip(codes, colors)):
            picture.paste(self.cell(code, color & 15), (i % columns * 8, i // columns * 8))
        return picture

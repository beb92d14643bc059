"""Plays a game in VICE with a scripted joystick in port 2, and looks at chosen frames."""

import re
import shutil
from dataclasses import dataclass

from harness import C64PACK, ROOT, Run
from PIL import Image

SWITCHES = {"up": 1, "down": 2, "left": 4, "right": 8, "fire": 16}
MULTICOLOR = 0x80
FRAME_CYCLES = {"pal": 19656, "ntsc": 17095}


@dataclass
class Moment:
    """The screen and the RAM. moment["name"] is the byte at a label."""

    run: Run
    names: dict

    def __getitem__(self, name):
        return self.run.ram[self.names[name]]

    def number(self, name, digits):
        """A counter of the module `decimal`."""
        return int("".join(map(str, self.array(name, digits))))

    def array(self, name, count):
        return list(self.run.ram[self.names[name]:][:count])

    def sprite_pixels(self, number, bank, shared):
        """{(x, y): colour} for a sprite of the table, within the 320x200 area."""
        x, y, flags, pointer, color = (self.array(f"cp_sprite_{name}", 32)[number]
                                       for name in ("x", "y", "flags", "pointer", "color"))
        shape = int.from_bytes(self.run.ram[bank + 64 * pointer:][:63], "big")
        pixels = {}
        for at in range(24 * 21):
            if flags & MULTICOLOR:
                ink = [None, shared[0], color & 15, shared[1]][shape >> 502 - at // 2 * 2 & 3]
            else:
                ink = [None, color & 15][shape >> 503 - at & 1]
            place = x + (flags & 1) * 256 - 24 + at % 24, y - 50 + at // 24
            if ink is not None and place[0] in range(320) and place[1] in range(200):
                pixels[place] = ink
        return pixels

    def misdrawn(self, sprites):
        """The places at which the screen shows none of those `sprite_pixels`."""
        shown = self.run.pixels()
        places = {place for pixels in sprites for place in pixels}
        return [(x, y) for x, y in sorted(places)
                if all(pixels.get((x, y)) != shown[320 * y + x] for pixels in sprites)]


@dataclass
class Game:
    at: dict  # moments by frame
    times: list  # the cycle at which each frame started

    def frames_lost(self, first, last):
        video = self.at[last].run.video
        return round((self.times[last] - self.times[first]) / FRAME_CYCLES[video]) - (last - first)


def read_labels(path):
    return {name: int(value, 16) for value, name in re.findall(r"al (?:C:)?(\w+) \.(\w+)", path.read_text())}


def make_sample(case, sample):
    """Builds a copy of a sample in the test's folder."""
    shutil.copytree(ROOT / "samples" / sample, case.dir, dirs_exist_ok=True,
                    ignore=shutil.ignore_patterns("build", ".c64pack-cache"))
    case.tool("make", f"C64PACK={C64PACK}")


def play(case, image, video, names, loop, moves, looks, reflexes=None, options=(),
         cycles=150_000_000):
    """Frame n starts when the game comes to the label `loop` for the n-th time, from 0. `moves` says
    what is held from which frame on, such as {10: "left fire", 30: ""}. `reflexes` does so by monitor
    conditions, which are tested in each frame. The run ends with the last of the frames in `looks`.
    `options` are for run-c64. No boot code may run at the address of `loop`."""
    def hold(switches):
        return f"jpdb 1 {0xff - sum(SWITCHES[switch] for switch in switches.split()):02x}"

    actions = [(frame, hold(switches)) for frame, switches in moves.items()]
    for frame in looks:
        actions += [(frame, f'screenshot \\"{case.dir}/{frame}.bmp\\" 0'),
                    (frame, f'bank ram; bsave \\"{case.dir}/{frame}.ram\\" 0 0000 ffff; bank cpu')]
    actions += [(max(looks) + 1, "bank io; > d7ff 0")]
    trace, lines = f"trace exec {names[loop]:04x}", [hold("")]
    for number, (frame, action) in enumerate(actions, 1):
        lines += [trace, f'command {number} "{action}; disable {number}"']
        lines += [f"ignore {number} ${frame:x}"] * (frame > 0)
    for number, (condition, switches) in enumerate((reflexes or {}).items(), len(actions) + 1):
        lines += [f"{trace} if {condition}", f'command {number} "{hold(switches)}"']
    log = case.write("log", "")
    words = ["-controlport2device", 37, "-monlog", "-monlogname", log,
             "-moncommands", case.write("monitor", "\n".join([*lines, trace, ""]))]
    case.vice(image, *options, *(word for option in words for word in ("--vice", option)),
              video=video, cycles=cycles)

    def moment(frame):
        with Image.open(case.dir / f"{frame}.bmp") as shot:
            return Moment(Run(0, 0, video, shot.convert("RGB"), case.read(f"{frame}.ram")), names)

    hits = re.findall(rf"^\.C:{names[loop]:04x} .* (\d+)$", log.read_text("latin-1"), re.MULTILINE)
    return Game({frame: moment(frame) for frame in looks}, sorted({int(time) for time in hits}))

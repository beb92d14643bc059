"""What the manual's examples take for granted: a reader's art, music, list and code."""

import json
import re
import shutil

from harness import BASIC_START, FIXTURES, ROOT
from map_tools import layer, marked, objects, properties, tiled, tileset, xml
from picture_tools import random_picture, to_image
from PIL import Image, ImageDraw

# The names that examples leave to the game.
GAME_LABELS = "bottom failed line move_things react shoot steer".split()
GAME_DECLARATIONS = """
#include <stddef.h>
uint8_t actor, ball, contacts, hero, hit;
uint16_t object, x, y;
enum { ENEMY = 1 };
""" + "".join(f"void {name}(void) {{}}\n" for name in
              "ask_for_the_disk flash_border lose_life play show_title start_level wait_for_fire".split())

PROJECT = """
code    game     build/game.prg   region=$0801-$4fff
code    finale   build/finale.prg region=$9000-$9fff slot=overlay
reserve screen   vic=screen
reserve screen_a vic=screen
reserve screen_b vic=screen
save    scores   $c400-$c40f
song    theme    theme.sid at=$a000
traj    swoop    swoop.json
map     cave     cave.tmx material-names=ice
data    intro    level.bin slot=scene
data    level1   level.bin slot=scene
"""

# VICE takes the words, and stops at once.
EMULATOR = """#!/bin/sh
roms=/usr/share/open-roms/C64
export HOME="$PWD" XDG_CONFIG_HOME="$PWD" XDG_CACHE_HOME="$PWD" XDG_STATE_HOME="$PWD"
PATH=${PATH#*:} x64sc -console -default -kernal $roms/kernal -basic $roms/basic -chargen $roms/chargen \\
    +sound -sounddev dummy -warp -limitcycles 1000 "$@" >vice.log 2>&1
grep -aq 'cycle limit reached' vice.log || { cat vice.log; exit 1; }
"""


def make_inputs(case):
    def put(content, *names):
        for name in names:
            case.write(name, content)

    def put_image(image, *names):
        image.save(case.dir / names[0])
        put(case.read(names[0]), *names[1:])

    put_image(to_image(random_picture("koala", glyph_count=4)[:320 * 8] * 25),
              "title.png", "draft.png", "art/backdrop.png")
    for name in "dusk.png", "coast.png":
        shutil.copy(ROOT / "samples/slideshow/art" / name, case.dir)

    sheet = Image.new("RGBA", (120, 21))
    for frame in range(5):
        ImageDraw.Draw(sheet).rectangle((24 * frame + 2, 2, 24 * frame + 11, 4 + frame), "white")
    put_image(sheet, "hero.png", "art/hero.png", "art/bat.png")
    put(bytes([6, 0, 7]) + bytes([0x18] * 63 + [1]), "hero.spd", "art/bats.spd")

    put_image(marked(16, 4), "sheet.png", "levels/sheet.png")
    bat = {"type": "bat", "x": 0, "y": 0, "properties": properties(hp=3, speed=1.5)}
    patrol = {"name": "patrol", "x": 0, "y": 0, "polyline": [{"x": 0, "y": 0}, {"x": 9, "y": 9}]}
    level = tiled(2, 1, layer([1, 2]), objects(bat, patrol), tilesets=[tileset()])
    put(xml(level), "cave.tmx", "cave1.tmx", "cave2.tmx", "level.tmx", "levels/cave.tmx")
    shutil.copy(FIXTURES / "traj/swoop.json", case.dir)

    put(json.dumps({"loop": True, "voices": ["C4 E4"], "effects": ["laser"]}),
        "theme.json", "music/cave.json", "music/effects.json")
    case.c64pack("song", "theme.json", "--at", "0xa000", "-o", "theme.sid")
    put(case.read("theme.sid"), "music/title tune.sid")

    put(bytes(range(16)) * 4, "level.bin", "text/script.bin")
    put("The end\n", "text/ending.txt")

    case.assemble("game", BASIC_START + "rts")
    put(case.read("game.prg"), "build/game.prg")
    put(b"\x00\x90\x60", "build/finale.prg")
    put('.include "assets.inc"\n.include "cp_random.inc"\njmp cp_random\n', "game.s")
    put('#include "assets.h"\n#include "cp_scroll.h"\nvoid main(void) { cp_scroll_start(); }\n', "main.c")
    scroller = (ROOT / "docs/runtime/scroll.md").read_text()
    put(re.search(r"`settings.s`:\n\n```asm\n(.*?)```", scroller, re.DOTALL)[1], "settings.s")
    put(PROJECT, "project.list")
    case.c64pack("cart", "project.list", "--type", "gmod2", "-o", "game.crt")
    case.write("bin/x64sc", EMULATOR).chmod(0o755)

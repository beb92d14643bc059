"""Where planes go, and what is refused."""

import itertools
import random
import re

import pictures_for_lists as sources
from test_list import GAME, ListCase


def overlap(a, b):
    return max(a.start, b.start) < min(a.stop, b.stop)


class OverlapTest(ListCase):
    def test_both_owners_and_the_range_are_named(self):
        self.bad("data one a.bin at=$4000\ndata two b.bin at=$4060",
                 "project.list:2: error", "'two' overlaps 'one' at $4060-$4063 (4 bytes)")
        self.bad(GAME + "data one a.bin at=$1ff0", "'one' overlaps 'game' at $1ff0-$1fff")
        self.bad("reserve one $10-$1f\nloader zp=$1f\ndata two a.bin slot=s", "the loader's zero page", "'one'")
        self.bad("data one a.bin at=colorram\ndata two a.bin at=colorram", "$d800-$d863")
        self.listed("data one a.bin at=colorram\ndata two a.bin at=$d800")

    def test_random_lifetimes_against_a_plain_model(self):
        generator = random.Random(7)
        refusals = 0
        for _ in range(150):
            lines, placed = [], []
            for group in range(generator.randint(2, 4)):
                slots = set(generator.sample("pqr", generator.choice([0, 1, 1, 1, 2])))
                lines.append(f"group g{group} " + ("slot=" + ",".join(sorted(slots))) * bool(slots))
                for _ in range(generator.randint(1, 2)):
                    start = 0x4000 + generator.randrange(800)
                    lines.append(f"data d{len(placed)} a.bin at={start}")
                    placed.append((group, slots, range(start, start + 100)))
                lines.append("end")
            clashes = any(
                overlap(a[2], b[2]) and (a[0] == b[0] or not a[1] & b[1])
                for a, b in itertools.combinations(placed, 2)
            )
            refusals += clashes
            self.write("project.list", "\n".join(lines))
            self.c64pack("symbols", "project.list", status=int(clashes))
        self.assertTrue(20 < refusals < 130)


class PlacementTest(ListCase):
    def test_random_lists_get_legal_addresses(self):
        generator = random.Random(11)
        kinds = {"bitmap": 0x2000, "screen": 0x400, "charset": 0x800, "sprites": 0x40, None: 1}
        built = 0
        for _ in range(80):
            lines, wanted = [GAME], [("game", -1, set(), None, 1)]
            for group in range(generator.randint(1, 6)):
                slots = set(generator.sample("pq", generator.choice([0, 1, 1, 2])))
                lines.append(f"group g{group} " + ("slot=" + ",".join(sorted(slots))) * bool(slots))
                for _ in range(generator.randint(1, 4)):
                    vic = generator.choice([*kinds, None, None, None])
                    align = kinds[vic] if vic else generator.choice([1, 3, 256])
                    option = f"vic={vic}" if vic else f"size={generator.randint(1, 7000)} align={align}"
                    lines.append(f"reserve r{len(wanted)} {option}")
                    wanted.append((f"r{len(wanted)}", group, slots, vic, align))
                lines.append("end")
            self.write("project.list", "\n".join(lines))
            done = self.c64pack("symbols", "project.list", status=None)
            if done.returncode:
                self.assertRegex(done.stderr, r"does not fit.* [1-9]\d* short")
                continue
            built += 1
            symbols = self.symbols()

            def taken(name):
                return range(symbols[f"{name}_address"], symbols[f"{name}_address"] + symbols[f"{name}_size"])

            for name, _, _, vic, align in wanted:
                self.assertEqual(taken(name).start % align, 0)
                self.assertTrue(0x800 <= taken(name).start and taken(name).stop <= 0xFFFA)
                self.assertFalse(vic and (overlap(taken(name), range(0x1000, 0x2000))
                                          or overlap(taken(name), range(0x9000, 0xA000))))
            for a, b in itertools.combinations(wanted, 2):
                if a[1] == b[1] or not a[2] & b[2]:
                    self.assertFalse(overlap(taken(a[0]), taken(b[0])), lines)
                if a[1] == b[1] and a[3] and b[3]:
                    self.assertEqual(symbols[f"{a[0]}_dd00"], symbols[f"{b[0]}_dd00"])
        self.assertGreater(built, 50)

    def test_like_planes_of_a_slot_share_addresses(self):
        sources.koala(self.dir / "p.png", 1)
        self.write("few.bin", sources.sprites(2))
        self.write("many.bin", sources.sprites(20))
        symbols = self.listed(GAME + """
            sprites hero few.bin
            group one slot=level
              data one_text a.bin
              img one_sky p.png
              sprites one_foes many.bin
            end
            group two slot=level
              sprites two_foes few.bin
              img two_sky p.png bitmap=$e000
              data two_text b.bin
            end""")
        for plane in ("text", "sky_bitmap", "sky_screen", "sky_color", "foes_frames"):
            self.assertEqual(symbols[f"one_{plane}"], symbols[f"two_{plane}"], plane)
        self.assertEqual({symbols[f"{name}_dd00"] for name in ("hero", "one_sky", "two_foes")}, {0})
        self.assertEqual(symbols["one_sky_d018"], (symbols["one_sky_screen"] - 0xC000) // 64 + 8)
        self.assertEqual(0xC000 + symbols["hero_frames_pointer"] * 64, symbols["hero_frames"])

    def test_pictures_that_fill_a_bank_go_to_others(self):
        sources.koala(self.dir / "p.png", 1)
        symbols = self.listed(GAME + "".join(f"img p{n} p.png\n" for n in range(3)))
        self.assertEqual({symbols[f"p{n}_bitmap"] for n in range(3)}, {0x4000, 0xA000, 0xE000})
        for n in range(3):
            self.assertEqual(symbols[f"p{n}_bitmap"] >> 14, symbols[f"p{n}_screen"] >> 14)

    def test_pinned_planes_follow_the_vic_rules(self):
        sources.koala(self.dir / "p.png", 1)
        self.bad("img p p.png bitmap=$6400", "multiple of $2000")
        self.bad("img p p.png bitmap=$8000", "character ROM")
        self.bad("img p p.png bitmap=$6000 screen=$0400", "outside the VIC-II bank $4000-$7fff")
        symbols = self.listed("img p p.png bitmap=$6400 bank=none color=none")
        self.assertNotIn("p_color", symbols)

    def test_no_room_gives_the_shortfall_and_the_obstacles(self):
        self.bad("reserve most $0800-$feff\ndata big b.bin",
                 "project.list:2: error", "needs 300 bytes, and is 50 short", "'most' at $0800-$feff")

    def test_small_planes_make_way_for_a_large_one(self):
        symbols = self.listed("reserve high $8000-$ffff\nreserve font vic=charset bank=1\nreserve world size=28672")
        self.assertEqual((symbols["world_address"], symbols["font_address"]), (0x800, 0x7800))

    def test_every_byte_can_be_used(self):
        symbols = self.listed("reserve one size=60000\nreserve two size=3482")
        self.assertEqual(sorted(symbols[f"{n}_address"] for n in ("one", "two")), [0x800, 0x800 + 60000])

    def test_the_loader_stays_only_where_it_is_needed(self):
        self.assertNotIn("cp_load", self.listed(GAME + "data one a.bin"))
        symbols = self.listed(GAME + "data one a.bin slot=s\nloader at=$7000 zp=$40")
        self.assertTrue(0x7000 <= symbols["cp_load"] < 0x8000)
        self.bad(GAME + "data one a.bin slot=s\nloader at=$a000", "can hide it")

    def test_the_loader_makes_way_for_a_large_plane(self):
        self.write("big.bin", bytes(54000))
        symbols = self.listed(GAME + "data big big.bin slot=s")
        self.assertTrue(0x2000 < symbols["cp_load"] < symbols["big"] <= 0x2900)

    def test_the_loader_shrinks_no_more_than_it_must(self):
        steps = ["without fast", "without max", "slower decoders"]
        seen = []
        for pinned, pages in itertools.product((True, False), range(24, 4, -1)):
            self.write("project.list", f"""code game game.prg region=$0801-{0x7FFF - pages * 256}
                reserve high $c000-$cfff
                data one a.bin slot=s codec=auto
                {f"loader at={0x8000 - pages * 256}" * pinned}""")
            done = self.c64pack("symbols", "project.list", status=None)
            seen.append(sum(step in done.stderr for step in steps) if done.returncode == 0 else 4)
        self.assertEqual(seen[:20], seen[20:])
        self.assertEqual(seen[:20], sorted(seen[:20]))
        self.assertEqual(set(seen), {0, 1, 2, 3, 4})

    def test_thousands_of_entries(self):
        self.write("c.bin", b"abc")
        lines = [f"data d{n} c.bin" + " slot=s" * (n % 2) for n in range(9000)]
        symbols = self.listed(GAME + "\n".join(lines))
        self.assertEqual(len({symbols[f"d{n}"] for n in range(0, 9000, 2)}), 4500)
        self.assertEqual(symbols["d8999_id"] - symbols["d1_id"], 4499)
        self.assertEqual(len({v for k, v in symbols.items() if re.fullmatch(r"d\d*[13579]", k)}), 1)

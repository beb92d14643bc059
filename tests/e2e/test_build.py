"""The cache, depfiles, safe writing, budgets, codec=auto, reports and the viewer."""

import json
import os
import random
import subprocess
from html.parser import HTMLParser

import jsonschema
import pictures_for_lists as sources
from harness import C64PACK, CYCLE_LIMIT_STATUS, ROOT, VIDEO, Case
from test_list import GAME


def prose(seed, size):
    generator = random.Random(seed)
    words = [generator.randbytes(generator.randint(2, 7)) for _ in range(200)]
    return b"".join(generator.choices(words, k=size))[:size]


class BuildCase(Case):
    def setUp(self):
        super().setUp()
        self.write("game.prg", b"\x01\x08\x60")
        for number in range(4):
            self.write(f"parts/p{number}.bin", prose(number, 3000))
        self.write("project.list", GAME + "data * parts/*.bin slot=part\n")

    def cart(self, *options):
        self.c64pack("cart", "project.list", "-o", "game.crt", *options)
        return self.read("game.crt")

    def report(self, *options, status=0):
        report = json.loads(self.c64pack("report", "project.list", "--json", *options, status=status).stdout)
        jsonschema.validate(report, json.loads((ROOT / "schemas/report.schema.json").read_text()))
        return report


class CacheTest(BuildCase):
    def entries(self):
        return {path: path.stat().st_mtime_ns for path in (self.dir / ".cache").iterdir()}

    def test_only_what_changed_is_packed_again(self):
        self.cart()
        before = self.entries()
        self.write("parts/p2.bin", prose(9, 3000))
        image = self.cart()
        self.assertEqual(len(self.entries().items() - before.items()), 1)
        self.assertEqual(image, self.cart("--no-cache", "-j1"))

    def test_damaged_entries_are_ignored(self):
        sources.koala(self.dir / "p.png", 1)
        self.write("project.list", GAME + "img p p.png\ndata * parts/*.bin slot=part\n")
        image = self.cart()
        self.assertEqual(image, self.cart())
        for damage in (lambda b: b[:-1] + bytes([b[-1] ^ 1]), lambda b: b[: len(b) // 2], lambda b: b""):
            for path in self.entries():
                path.write_bytes(damage(path.read_bytes()))
            self.assertEqual(image, self.cart())

    def test_parallel_runs_share_it(self):
        command = [C64PACK, "cart", "project.list", "-o", "game.crt", "--cache", "shared"]
        runs = [subprocess.Popen(command, cwd=self.dir) for _ in range(4)]
        self.assertEqual([run.wait() for run in runs], [0] * 4)
        self.assertEqual(self.read("game.crt"), self.cart("--no-cache"))
        self.assertFalse(list(self.dir.rglob("*.tmp")))


class WritingTest(BuildCase):
    def test_an_unchanged_output_is_untouched_and_a_failure_keeps_it(self):
        image = self.cart()
        os.utime(self.dir / "game.crt", (1, 1))
        self.cart()
        self.write("project.list", "nonsense")
        self.c64pack("cart", "project.list", "-o", "game.crt", status=1)
        self.assertEqual((self.read("game.crt"), (self.dir / "game.crt").stat().st_mtime), (image, 1))

    def test_an_input_is_never_overwritten(self):
        self.refused("prg", "project.list", "-o", "./game.prg", saying="overwrite an input")
        self.assertEqual(self.read("game.prg"), b"\x01\x08\x60")

    def test_a_full_disk_is_an_error(self):
        self.refused("cart", "project.list", "-o", "/dev/full", saying="No space left")

    def test_make_follows_the_depfile(self):
        odd = "o d#d$:%=[1]|é.bin"
        self.write(odd, b"x")
        self.write("more.list", f'data odd "{odd}"')
        self.write("project.list", GAME + "include more.list\ndata * parts/*.bin slot=part\n")
        self.write("Makefile", f"game.crt:\n\t{C64PACK} cart project.list -o $@ --depfile game.d\n-include game.d\n")
        self.tool("make")
        self.tool("make", "-q")
        for name in (odd, "more.list", "parts/p1.bin", "parts", "game.prg"):
            os.utime(self.dir / name, (2**32, 2**32))
            self.tool("make", "-q", status=1)
            os.utime(self.dir / name, (1, 1))
            self.tool("make", "-q")

    def test_usage_errors(self):
        for arguments, saying in (
            ([], "no command"),
            (["crat"], "did you mean 'cart'"),
            (["cart", "project.list"], "needs -o"),
            (["cart", "project.list", "-o", "x", "--tpye", "8k"], "did you mean 'type'"),
            (["report", "project.list", "--medium", "tape"], "'medium' takes"),
        ):
            self.assertIn(saying, self.c64pack(*arguments, status=2).stderr)


class BudgetTest(BuildCase):
    def test_the_excess_is_given(self):
        size = self.report()["use"]["size"]
        listed = self.read("project.list").decode()
        self.write("project.list", listed + f"budget size={size}")
        self.cart()
        self.write("project.list", listed + f"budget size={size - 7}")
        self.refused("cart", "project.list", "-o", "game.crt", saying=["project.list:3:", "7 over"])
        self.write("project.list", GAME + "data p parts/p0.bin at=$4000\nbudget top=$4b00")
        self.refused("prg", "project.list", "-o", "out.prg", saying="'p' reaches $4bb7, 183 bytes over")

    def test_auto_is_fast_until_room_runs_out(self):
        def codecs(report):
            return [entry["streams"][0]["codec"] for entry in report["entries"][1:]]

        listed = GAME + "data * parts/*.bin slot=part codec=auto\n"
        self.write("project.list", listed)
        roomy = self.report("--medium", "magicdesk")
        self.assertEqual(codecs(roomy), ["fast"] * 4)
        self.write("project.list", listed + f"budget size={roomy['use']['size'] - 1}")
        tight = self.report("--medium", "magicdesk")
        self.assertLess(tight["use"]["size"], roomy["use"]["size"])
        self.assertNotEqual(codecs(tight), codecs(roomy))


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


class ReportTest(BuildCase):
    def test_figures_equal_those_of_crunch(self):
        entry = self.report()["entries"][1]
        alone = json.loads(self.c64pack("crunch", "parts/p0.bin", "-o", "p0.lz", "--json").stdout)
        self.assertEqual([entry[key] for key in ("name", "raw", "packed", "cycles")],
                         ["p0", 3000, alone["packed"], alone["cycles"]])
        self.assertGreater(entry["load_cycles"], entry["cycles"])

    def test_a_list_without_code_is_reported_with_its_own_bytes(self):
        self.write("s.bin", sources.sprites(30))
        self.write("project.list", "sprites hero s.bin")
        # With this, glibc overwrites what is freed.
        reports = {
            self.tool(C64PACK, "report", "project.list", "--json", env={"MALLOC_PERTURB_": fill}).stdout
            for fill in ("0", "77")
        }
        self.assertEqual(len(reports), 1)

    def test_a_codec_for_speed_has_no_filter_to_undo(self):
        sources.koala(self.dir / "p.png", 1)
        self.write("project.list", GAME + "img a1 p.png layout=columns slot=s\n"
                   "img a2 p.png layout=columns slot=s codec=fast")
        small, quick = (entry["load_cycles"] - entry["cycles"] for entry in self.report()["entries"][1:])
        self.assertGreater(small, quick + 250_000)

    def test_the_map_covers_all_ram_once(self):
        self.write("parts/p1.bin", prose(1, 1000))
        report = self.report()
        at = 2
        for row in report["memory"]:
            self.assertEqual(row["address"], at)
            at += row["size"]
        self.assertEqual(at, 0x10000)
        rows = report["slots"][0]["groups"][1]["memory"]
        self.assertEqual([(row["kind"], row["size"]) for row in rows], [("data", 1000), ("free", 2000)])

    def test_overlaps_are_drawn_and_fail(self):
        self.write("project.list", GAME + "data one parts/p0.bin at=$1f00\ndata two parts/p1.bin\n")
        marked = [row["name"] for row in self.report(status=1)["memory"] if row.get("overlaps")]
        self.assertEqual(marked, ["game", "one"])
        self.assertRegex(self.c64pack("report", "project.list", status=1).stdout, "one +<<< OVERLAP")
        self.c64pack("report", "project.list", "-o", "r.html", status=1)
        tags = Page(self.read("r.html").decode()).tags
        self.assertEqual(sum(tag == "i" and found.get("class") == "overlap" for tag, found in tags), 2)

    def test_the_page_stands_alone_and_keeps_text_as_text(self):
        sources.koala(self.dir / "<b>&.png", 1)
        self.write("project.list", 'title "<script>x</script>"\n' + GAME + 'img p "<b>&.png" slot=<u>\ndata d parts/p0.bin')
        self.c64pack("report", "project.list", "-o", "r.html")
        page = Page(self.read("r.html").decode())
        for text in ("<script>x</script>", "<b>&.png", "<u>"):
            self.assertIn(text, page.text)
        links = [found[key] for _, found in page.tags for key in ("src", "href") if key in found]
        self.assertEqual([link[:22] for link in links], ["data:image/png;base64,"] * 2)


class ViewerTest(Case):
    def test_it_shows_the_first_picture_and_steps_on_at_fire(self):
        pictures = [sources.koala(self.dir / f"p{n}.png", n + 1) for n in range(8)]
        self.write("s.bin", sources.sprites(1))
        self.write("project.list", "sprites first s.bin\nimg * p*.png\n")
        self.c64pack("cart", "project.list", "-o", "show.crt")
        # Each blanking of the display lets go of fire; the first poll of the keys presses it.
        script = self.write("fire.mon", "\n".join([
            "trace store dc02", 'command 1 "jpdb 1 ff; disable 1"',
            "trace load dc00", 'command 2 "jpdb 1 ef"', "ignore 2 5", ""]))
        fire = ["--vice", "-controlport2device", "--vice", "37", "--vice", "-moncommands", "--vice", script]
        for video in VIDEO:
            self.assert_same(self.shown("show.crt", video), pictures[0], 320)
            run = self.vice("show.crt", *fire, video=video, cycles=6_000_000, status=CYCLE_LIMIT_STATUS)
            self.assert_same(run.pixels(), pictures[1], 320)

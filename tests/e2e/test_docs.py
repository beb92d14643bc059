"""The manual's links lead somewhere, and its examples work as they are written."""

import re
import shutil

from harness import ROOT, VIDEO, Case
from manual_examples import ExampleCase, blocks
from manual_inputs import make_inputs

# The blocks that are not tried here, by their page and their first words. All others are.
EXEMPT = {
    ("README.md", "scripts/quickstart"): "installs packages, and runs these tests",
    ("docs/commands.md", "c64pack "): "made from --help, whose examples test_manner.py runs",
    ("docs/install.md", "cmake -S . -B build "): "builds c64pack, as test_clone.py does",
    ("docs/install.md", "cd build && cpack"): "packages c64pack, as test_install.py does",
    ("docs/install.md", "cmake_minimum_required"): "test_install.py builds it",
    ("docs/install.md", "cmake -S . -B build-windows"): "needs libraries for Windows",
    ("docs/maps.md", "G, F "): "a layout",
    ("docs/compression.md", "stream address ="): "a formula",
    ("docs/runtime/scroll.md", "X = x"): "a formula",
    ("docs/streams.md", "number(stop):"): "pseudocode",
    ("docs/pictures.md", "title.png: error:"): "a message",
    ("docs/tutorial.md", "project.list:5: error:"): "a message, which test_the_tutorial provokes",
}
PAGES = ["README.md", *sorted(str(page.relative_to(ROOT)) for page in ROOT.glob("docs/**/*.md"))]


def exemptions(name, block):
    return {(page, start) for page, start in EXEMPT if page == name and block.text.startswith(start)}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


class Links(Case):
    def test_links(self):
        pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("samples/*/*.md")]
        self.assertGreater(len(pages), 20)
        for page in pages:
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
                with self.subTest(page=page.name, link=path, anchor=anchor):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))


class Examples(ExampleCase):
    def setUp(self):
        super().setUp()
        self.dir = self.inputs = self.dir / "inputs"
        self.inputs.mkdir()
        make_inputs(self)

    def open_page(self, name, text):
        self.dir = shutil.copytree(self.inputs, self.inputs.parent / name)
        self.start_page(text)
        return [block for block in blocks(text) if not exemptions(name, block)]

    def try_page(self, name):
        for block in self.open_page(name, (ROOT / name).read_text()):
            with self.subTest(f"{name}:{block.line}"):
                self.try_block(block)

    def test_every_page(self):
        for name in PAGES:
            if name != "docs/tutorial.md":
                self.try_page(name)

    def test_the_tutorial(self):
        self.try_page("docs/tutorial.md")
        first = self.shown("dusk.prg")
        self.assertGreater(len(set(first)), 4)
        for image in ("views.crt", "views.prg"):
            for video in VIDEO:
                self.assert_same(self.shown(image, video), first, 320)

        self.write("project.list", self.read("project.list") + b"reserve buffer $1f00-$20ff\n")
        self.refused("cart", "project.list", "-o", "x.crt", saying=re.search("project.list:.*", self.page)[0])

    def test_a_stale_example_fails(self):
        """Each block works with the first word in it, and fails with the second."""
        for number, (form, good, bad) in enumerate([
            ("```sh\nc64pack %s level.bin && true\ntrue\n```", "data", "date"),
            ("    c64pack data level.bin\n\n    c64pack %s level.bin   # a remark", "data", "date"),
            ("1. Then:\n\n    ```sh\n    x64sc %s game.crt\n    ```", "-cartcrt", "-cartridge"),
            ("```make\nx.inc:\n\tc64pack %s project.list -o $@\n```", "symbols", "labels"),
            ("```text\ndata level level.bin %s=max\n```", "codec", "packer"),
            ("    data level level.bin %s=max", "codec", "packer"),
            ('```json\n{"moves": [{"%s": [9, 9]}]}\n```', "line", "lines"),
            ("```asm\n        lda #<%s\n```", "cave_info", "cave_facts"),
            ('```asm\n.include "%s.inc"\n        jsr cp_joy_update\n```', "cp_input", "cp_text"),
            ("```c\ncp_motion_fall(%s);\n```", "hero", "hero, 1"),
            ("```c\n%s();\n```", "cp_joy_update", "cp_joy_read"),
            ("```%s\ntrue\n```", "sh", "shell"),
            ("`%s`:\n\n```text\nwords\n```\nNow read used.txt.", "used.txt", "idle.txt"),
        ]):
            with self.subTest(form):
                [block] = self.open_page(f"good{number}", f"c64pack traj\n\n{form % good}\n")
                self.try_block(block)
                [block] = self.open_page(f"bad{number}", f"c64pack traj\n\n{form % bad}\n")
                self.assertRaises(AssertionError, self.try_block, block)


class Exemptions(Case):
    def test_each_has_its_block(self):
        used = {key for name in PAGES for block in blocks((ROOT / name).read_text())
                for key in exemptions(name, block)}
        self.assertEqual(used, set(EXEMPT))

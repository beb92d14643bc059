"""The manual's links lead somewhere, and the tutorial works as it is written."""

import os
import re
import shutil

from harness import BUILD, ROOT, VIDEO, Case


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


class DocsTest(Case):
    def test_links(self):
        pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("samples/*/*.md")]
        self.assertGreater(len(pages), 20)
        for page in pages:
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
                with self.subTest(page=page.name, link=path, anchor=anchor):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))

    def test_the_tutorial(self):
        text = (ROOT / "docs/tutorial.md").read_text()
        for name in ("dusk.png", "coast.png"):
            shutil.copy(ROOT / "samples/slideshow/art" / name, self.dir)
        path = {"PATH": f"{BUILD}{os.pathsep}{os.environ['PATH']}"}
        for name, language, block in re.findall(r"(?:`([\w.]+)`:\n\n)?```(\w+)\n(.*?)```", text, re.DOTALL):
            if name:
                self.write(name, block)
            elif language == "sh":
                self.tool("sh", "-ec", block, env=path)
        first = self.shown("dusk.prg")
        self.assertGreater(len(set(first)), 4)
        for image in ("views.crt", "views.prg"):
            for video in VIDEO:
                self.assert_same(self.shown(image, video), first, 320)

        self.write("project.list", self.read("project.list") + b"reserve buffer $1f00-$20ff\n")
        self.refused("cart", "project.list", "-o", "x.crt", saying=re.search("project.list:.*", text)[0])

"""Takes the blocks out of a page of the manual, and tries each as its reader would.

A page's blocks share a folder, in their order, and it starts with the files of manual_inputs.py.

| Block | Is |
| --- | --- |
| any, after a line "`NAME`:" | saved as that file, for the blocks after it |
| sh | run |
| make | saved as the Makefile, and each of its targets is made |
| text | a list, from which a cartridge is built |
| json | given to the command that the page shows first, and held to that one's schema |
| asm, c | linked with the runtime, and the symbols of the page's latest list or else project.list |

A block that is only indented counts as sh if it starts with "c64pack", and else as text.
"""

import json
import os
import re
import textwrap
from dataclasses import dataclass

from harness import BUILD, ROOT, Case
from manual_inputs import GAME_DECLARATIONS, GAME_LABELS
from schemas import validator

INCLUDE = ROOT / "runtime/include"
BLOCK = re.compile(
    r"""(?:^`(?P<name>[\w.]+)`:\n\n)?
        ^(?P<indent>\ *)```(?P<language>.*)\n(?P<fenced>(?s:.*?))^(?P=indent)```$
      | (?<=\n\n)(?P<indented>(?:\ {4}(?!\ *```).*\n+)+)""",
    re.MULTILINE | re.VERBOSE,
)


@dataclass
class Block:
    line: int
    language: str
    text: str
    name: str = ""


def blocks(page):
    found = []
    for match in BLOCK.finditer(page):
        line = page.count("\n", 0, match.start()) + 1
        if match["indented"]:
            text = textwrap.dedent(match["indented"])
            found.append(Block(line, "sh" if text.startswith("c64pack ") else "text", text))
        else:
            text = re.sub(f"(?m)^{match['indent']}", "", match["fenced"])
            found.append(Block(line, match["language"], text, match["name"] or ""))
    return found


class ExampleCase(Case):
    def start_page(self, page):
        self.page, self.list = page, "project.list"

    def try_block(self, block):
        if block.name:
            after = self.page.split(block.text, 1)[1]
            self.assertIn(block.name, after, "nothing uses this file")
            self.write(block.name, block.text)
        else:
            self.assertTrue(hasattr(self, f"try_{block.language}"), "a block needs a known language")
            getattr(self, f"try_{block.language}")(block.text)

    def cleanly(self, *command):
        path = os.pathsep.join([str(self.dir / "bin"), str(BUILD), os.environ["PATH"]])
        self.assertNotRegex(self.tool(*command, env={"PATH": path}).stderr, "(?i)warning")

    def try_sh(self, text):
        # -e alone lets a command fail before an &&.
        self.cleanly("sh", "-ec", text.replace(" && ", "\n"))

    def try_make(self, text):
        self.write("Makefile", text)
        self.cleanly("make", "--always-make", *re.findall(r"^([\w./]+):", text, re.MULTILINE))

    def try_text(self, text):
        if not re.search(r"^code ", text, re.MULTILINE):
            text = f"code game build/game.prg region=$0801-$2fff\n{text}"
        self.list = "example.list"
        self.write(self.list, text)
        self.cleanly("c64pack", "cart", self.list, "-o", "example.crt")

    def try_json(self, text):
        stage = re.search(r"c64pack (\w+)", self.page)[1]
        self.assertEqual([error.message for error in validator(stage).iter_errors(json.loads(text))], [])
        self.write("example.json", text)
        self.cleanly("c64pack", stage, "example.json", "-o", "example")

    def try_asm(self, text):
        """A block that includes nothing gets every header."""
        if ".include" not in text:
            text = "".join(f'.include "{name}"\n' for name in self.headers("inc")) + text
        labels = "".join(f".ifndef {name}\n{name}: rts\n.endif\n" for name in GAME_LABELS)
        self.write("example.s", f"{text}\n.code\n{labels}")
        self.link("example.s", "inc", "-t", "none")

    def try_c(self, text):
        """The same; and one without `main` is that function's body."""
        headers = [] if "#include" in text else self.headers("h")
        if " main(" not in text:
            text = f"{GAME_DECLARATIONS}\nvoid main(void)\n{{\n{text}}}\n"
        self.write("example.c", "".join(f'#include "{name}"\n' for name in headers) + text)
        self.link("example.c", "h", "-t", "c64", *["settings.s"] * ("_scroll" in text))

    def headers(self, extension):
        return [f"assets.{extension}", *sorted(path.name for path in INCLUDE.glob(f"cp_*.{extension}"))]

    def link(self, source, extension, *more):
        for kind in {"inc", "cfg", extension}:
            self.cleanly("c64pack", "symbols", self.list, "-o", f"assets.{kind}")
        self.cleanly("cl65", "-I", INCLUDE, "--asm-include-dir", INCLUDE, "-C", "assets.cfg", *more,
                     "-o", "example.prg", source, BUILD / "c64pack.lib")

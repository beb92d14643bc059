"""Keeps the half of os.c that no other test compiles from going stale."""

import re

from harness import ROOT, Case


class Windows(Case):
    def test_the_system_calls_compile_against_mingws_headers(self):
        self.tool("clang-tidy", "--quiet", "--config={Checks: '-*,clang-diagnostic-*,misc-no-recursion'}",
                  "--warnings-as-errors=*", ROOT / "formats/base/os.c", "--",
                  "--target=x86_64-w64-mingw32", "--sysroot=/usr/x86_64-w64-mingw32", "-std=c11",
                  "-D_XOPEN_SOURCE=700", "-Wall", "-Wextra", "-Wconversion", "-I", ROOT)

    def test_every_function_is_there_for_both_systems(self):
        def defined(text):
            return set(re.findall(r"^\w[^\n(]*\b(cp_os_\w+)[(\[]", text, re.MULTILINE))

        windows, rest = (ROOT / "formats/base/os.c").read_text().split("\n#else\n\n")
        others, shared = rest.rsplit("\n#endif\n", 1)
        declared = defined((ROOT / "formats/base/os.h").read_text())
        self.assertIn("cp_os_replace_all", declared)
        self.assertEqual(defined(windows + shared), declared)
        self.assertEqual(defined(others + shared), declared)

"""Builds a test's game.c and project.list into out.prg, or for a cart out.crt."""

from harness import BUILD, ROOT


def build_c_game(case, medium="prg"):
    case.c64pack("symbols", "project.list", "-o", "assets.h")
    case.c64pack("symbols", "project.list", "-o", "game.cfg")
    case.tool("cl65", "-t", "c64", "-C", "game.cfg", "-I", ROOT / "runtime/include",
              "-o", "game.prg", "game.c", BUILD / "c64pack.lib")
    case.c64pack(medium, "project.list", "-o", "out.crt" if medium == "cart" else "out.prg")

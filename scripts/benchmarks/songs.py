"""Checks and times the song stage on every tune under a folder: scripts/bench songs CORPUS

Tunes that a SOURCES.tsv there describes must give its recorded addresses and zero page.
"""

import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from .measure import C64PACK, measure


def recorded_facts(corpus: Path) -> dict[Path, dict[str, str]]:
    facts = {}
    for table in corpus.rglob("SOURCES.tsv"):
        with table.open(newline="") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                words = row.get("expected", "").split()
                facts[table.parent / row["file"]] = dict(w.split("=", 1) for w in words if "=" in w)
    return facts


def differences(meta: dict[str, Any], recorded: dict[str, str]) -> list[str]:
    outside = [f"{part['first']:04X}-{part['last']:04X}" for part in meta["outside"]]
    found = {key: f"{meta[key]:04X}" for key in ("load", "init", "play", "end", "cia_timer")} | {
        "songs": str(meta["song_count"]),
        "clock": meta["clock"],
        "zp": ",".join(f"{address:02X}" for address in meta["zero_page"]),
        "extra_sids": ",".join(f"{address:04X}" for address in meta["sid_chips"][1:]),
        "outside": str(int(bool(outside))),
        "outside_at": ",".join(outside),
    }
    return [f"{key} is {value}" for key, value in found.items() if recorded.get(key, value) != value]


def refusal(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, errors="replace", check=False)
    if done.returncode not in (0, 1):
        sys.exit(f"{command} failed:\n{done.stderr}")
    return done.stderr.split("error: ")[-1].splitlines()[0] if done.returncode else ""


def check(tune: Path, recorded: dict[str, str], out: Path) -> bool:
    """Prints a line, and returns whether the tune is as recorded."""
    command: list[str | Path] = [C64PACK, "song", tune, "-o", out]
    reason = refusal(*command)
    if reason:
        print(f"{tune.name}\trefused: {reason}")
        return recorded.get("kind") != "psid"
    seconds = measure(*command).cpu_seconds
    meta = json.loads(out.with_suffix(".meta.json").read_text())
    command += ["--at", "0x6000", "--zp", "0x30"]
    moved = refusal(*command) or f"{measure(*command).cpu_seconds:.2f}"
    wrong = differences(meta, recorded)
    print(tune.name, meta["song_count"], meta["cycles"], f"{seconds:.2f}", moved, *wrong, sep="\t")
    return not wrong and recorded.get("kind", "psid") == "psid"


def main(arguments: list[str]) -> None:
    if len(arguments) != 1:
        sys.exit(__doc__)
    corpus = Path(arguments[0])
    facts = recorded_facts(corpus)
    tunes = sorted(path for path in corpus.rglob("*") if path.suffix.lower() in (".sid", ".sng"))
    print("tune\tsongs\tcycles\tseconds\tseconds with relocation")
    with tempfile.TemporaryDirectory() as folder:
        wrong = [t.name for t in tunes if not check(t, facts.get(t, {}), Path(folder) / "out")]
    if wrong or not tunes:
        sys.exit(f"not as recorded: {' '.join(wrong)}" if wrong else f"no tunes in {corpus}")

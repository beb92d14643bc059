"""A full disk, a kill or a parallel run leaves one whole set of outputs. strace picks the moment."""

import os
import signal
import subprocess
import time

import pictures_for_lists as sources
from harness import C64PACK, Case

RENAMES = "/^rename"
# LeakSanitizer cannot work under a tracer.
TRACED = {"ASAN_OPTIONS": "detect_leaks=0"}


class InterruptionTest(Case):
    def setUp(self):
        super().setUp()
        self.sets = []
        for seed in (2, 1, 0):
            sources.koala(self.dir / f"{seed}.png", seed)
            self.c64pack("img", f"{seed}.png", "-o", "out/p")
            self.sets.insert(0, self.outputs())

    def outputs(self, pattern="*"):
        return {path.name: path.read_bytes() for path in (self.dir / "out").glob(pattern)}

    def traced(self, calls, fault):
        return ["strace", "-f", "-o", "trace", "-e", f"trace={calls}", "-e", f"inject={calls}:{fault}",
                C64PACK, "img", "1.png", "-o", "out/p", "-q"]

    def halfway_through_renaming(self):
        run = subprocess.Popen(self.traced(RENAMES, "delay_exit=200000"), cwd=self.dir,
                               env={**os.environ, **TRACED}, start_new_session=True)
        while run.poll() is None and self.outputs("*.bin").items() <= self.sets[0].items():
            time.sleep(0.005)
        return run

    def test_a_disk_that_fills_up(self):
        for write in (1, 2, 3):
            done = self.tool(*self.traced("write", f"error=ENOSPC:when={write}"), env=TRACED, status=1)
            self.assertIn("No space left", done.stderr)
            self.assertEqual(self.outputs(), self.sets[0])

    def test_a_rename_that_fails(self):
        done = self.tool(*self.traced(RENAMES, "error=EACCES"), env=TRACED, status=1)
        self.assertIn("p.bitmap.bin: error: cannot write: Permission denied", done.stderr)
        self.assertEqual(self.outputs(), self.sets[0])

    def test_a_request_to_stop_waits_for_the_files(self):
        self.tool(*self.traced("write", "signal=TERM:when=2"), env=TRACED, status=-signal.SIGTERM)
        self.assertEqual(self.outputs(), self.sets[1])

    def test_a_kill_while_writing(self):
        self.tool(*self.traced("write", "signal=KILL:when=3"), env=TRACED, status=-signal.SIGKILL)
        self.assertEqual(self.outputs("*[!p]"), self.sets[0])

    def test_a_kill_while_renaming(self):
        run = self.halfway_through_renaming()
        os.killpg(run.pid, signal.SIGKILL)
        run.wait()
        deadline = time.monotonic() + 10
        while any((self.dir / "out").glob("*.tmp")) and time.monotonic() < deadline:
            time.sleep(0.005)
        self.assertEqual(self.outputs(), self.sets[1])

    def test_a_parallel_run_waits_its_turn(self):
        run = self.halfway_through_renaming()
        self.c64pack("img", "2.png", "-o", "out/p")
        self.assertEqual(run.wait(), 0)
        self.assertEqual(self.outputs(), self.sets[2])

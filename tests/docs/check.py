"""Runs the commands of README.md and doc/*.md, each page in a folder of its own, and
follows their links.

Usage: check.py PROGRAM SOURCE_FOLDER
"""

import fcntl
import os
import pty
import re
import select
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
import termios
import unittest
from pathlib import Path
from typing import Dict, List, Tuple

from pages import Command, File, broken_links, missing_lines, steps_in_page

PATIENCE_SECONDS = 120
FILTERS = ("cut", "grep", "head", "tail")
NO_TERMINAL = b"this needs a terminal"
ALTERNATE_SCREEN = b"\x1b[?1049h"
ESCAPE_SEQUENCE = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\(?.")


def has_drawn(output: bytes) -> bool:
    drawn = ESCAPE_SEQUENCE.sub(b"", output.partition(ALTERNATE_SCREEN)[2])
    return re.search(rb"[A-Za-z]{4}", drawn) is not None


def read_terminal(terminal: int) -> bytes:
    """Empty once the program has gone."""
    if not select.select([terminal], [], [], PATIENCE_SECONDS)[0]:
        raise TimeoutError("the program neither draws nor ends")
    try:
        return os.read(terminal, 65536)
    except OSError:
        return b""


def run_on_terminal(words: List[str], folder: Path, variables: Dict[str, str]) -> Tuple[int, bytes]:
    """Presses Ctrl-C at the first screen."""
    child, terminal = pty.fork()
    if child == 0:
        try:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
            os.chdir(folder)
            os.execve(words[0], words, variables)
        finally:
            os._exit(127)
    output = b""
    try:
        while more := read_terminal(terminal):
            if not has_drawn(output) and has_drawn(output + more):
                os.write(terminal, b"\x03")
            output += more
    except TimeoutError:
        os.kill(child, signal.SIGKILL)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    os.close(terminal)
    return status, output


class Page(unittest.TestCase):
    def __init__(self, program: Path, source: Path, page: Path) -> None:
        super().__init__()
        self.program = program
        self.source = source
        self.page = page

    def __str__(self) -> str:
        return str(self.page.relative_to(self.source))

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="ramplab-docs-"))
        self.addCleanup(shutil.rmtree, self.folder)
        # File by file, since the source's folders may be read-only.
        for design in [*self.source.glob("conf/**/*.ini"), *self.source.glob("conf/*.conf")]:
            copy = self.folder / design.relative_to(self.source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(design, copy)

    def runTest(self) -> None:
        for step in steps_in_page(self.page.read_text(encoding="utf-8")):
            if isinstance(step, File):
                (self.folder / step.name).write_text(step.text, encoding="utf-8")
            else:
                self.check(step)
        self.assertEqual(list(broken_links(self.page)), [], "these links lead nowhere")

    def variables_for(self, command: Command) -> Dict[str, str]:
        variables = {name: value for name, value in os.environ.items()
                     if name == "PATH" or name.endswith("SAN_OPTIONS")}
        variables.update(HOME=str(self.folder), LANG="C.UTF-8", TERM="xterm-256color",
                         XDG_CONFIG_HOME=f"{self.folder}/config",
                         XDG_STATE_HOME=f"{self.folder}/state")
        if command.stages[0][0] == "./run":
            variables["RAMPLAB_CONF"] = f"{self.folder}/conf"
        for assignment in command.variables:
            name, _, value = assignment.partition("=")
            variables[name] = value.lstrip("/")
        return variables

    def expand(self, word: str) -> List[str]:
        """As a shell does: a pattern that matches no file stays as it is."""
        files = sorted(self.folder.glob(word)) if "/*" in word else []
        return [str(file.relative_to(self.folder)) for file in files] or [word]

    def check(self, command: Command) -> None:
        typed = " ".join(command.stages[0])
        # An absolute path, such as that of a board, is taken from the scratch folder.
        arguments = [name for word in command.stages[0][1:]
                     for name in self.expand(word.lstrip("/"))]
        if "--board" in arguments:
            board = self.folder / arguments[arguments.index("--board") + 1]
            board.mkdir(parents=True, exist_ok=True)
        status, output = self.run_pipeline(command, arguments)
        if NO_TERMINAL in output:
            status, output = run_on_terminal([str(self.program), *arguments], self.folder,
                                             self.variables_for(command))
            self.assertTrue(has_drawn(output) or command.status, f"{typed}\n{output!r}")
        text = output.decode(errors="replace")
        self.assertEqual(status, command.status, f"{typed}\n{text}")
        self.assertEqual(missing_lines(command.shown, text), [], f"{typed}\n{text}")

    def run_pipeline(self, command: Command, arguments: List[str]) -> Tuple[int, bytes]:
        """The output is the messages, then the data."""
        redirected = arguments[-2:-1] == [">"]
        result = subprocess.run([str(self.program), *(arguments[:-2] if redirected else arguments)],
                                cwd=self.folder, env=self.variables_for(command), input=b"",
                                capture_output=True, timeout=PATIENCE_SECONDS, check=False)
        data = result.stdout
        if redirected:
            (self.folder / arguments[-1]).write_bytes(data)
        for stage in command.stages[1:]:
            self.assertIn(stage[0], FILTERS, "this test does not run such a pipeline")
            data = subprocess.check_output(stage, input=data, cwd=self.folder)
        return result.returncode, result.stderr + data


class Reading(unittest.TestCase):
    """A reader that found nothing, or matched anything, would pass every page."""

    def test_finds_only_the_programs_commands(self) -> None:
        page = ("```sh\ncd ramplab && ./run\n./run test\nssh -t host ramplab\n```\n"
                "```console\n$ A=b ramplab check \\\n x | head # exits 1\nno\n```\n")
        self.assertEqual(list(steps_in_page(page)), [
            Command([], [["./run"]], 0),
            Command(["A=b"], [["ramplab", "check", "x"], ["head"]], 1, ["no"])])

    def test_output_must_match_whole_lines_in_order(self) -> None:
        self.assertEqual(missing_lines(["a 1", "...", "c ..."], "a   1\nb 2\nc 3\n"), [])
        self.assertEqual(missing_lines(["a 1"], "a 12\n"), ["a 1"])
        self.assertEqual(missing_lines(["b", "a"], "a\nb\n"), ["a"])


def main() -> int:
    program, source = (Path(argument).resolve() for argument in sys.argv[1:])
    pages = [*source.glob("README.md"), *sorted(source.glob("doc/*.md"))]
    if not pages:
        sys.exit(f"there are no pages in {source}")
    suite = unittest.defaultTestLoader.loadTestsFromTestCase(Reading)
    suite.addTests(Page(program, source, page) for page in pages)
    return 0 if unittest.TextTestRunner(verbosity=2).run(suite).wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main())

"""Finds the commands in a Markdown page, and the files that they need.

In an `sh` block every line is a command. In a `console` block a command follows "$ ", and the
lines below it are part of its output, where "..." stands for anything. A command that should fail
ends in a comment such as "# exits 1". A block that opens with "```ini file=NAME" is a file.
"""

import re
import shlex
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator, List, Set, Union

PROGRAM_NAMES = ("ramplab", "./run")
GOALS_OF_RUN = (["test"], ["bench"], ["setup"])
FENCED_BLOCK = re.compile(r"^ *```([^\n]*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


@dataclass
class File:
    name: str
    text: str


@dataclass
class Command:
    """A pipeline that starts with the program."""

    variables: List[str]
    stages: List[List[str]]
    status: int
    shown: List[str] = field(default_factory=list)


def split_at(words: List[str], *separators: str) -> List[List[str]]:
    parts: List[List[str]] = [[]]
    for word in words:
        if word in separators:
            parts.append([])
        else:
            parts[-1].append(word)
    return parts


def commands_in_line(line: str) -> Iterator[Command]:
    """Other programs, such as git, sudo and ssh, are never run."""
    if not any(name in line for name in PROGRAM_NAMES):
        return
    exits = re.search(r"#.*\bexits (\d+)", line)
    for words in split_at(shlex.split(line, comments=True), "&&", ";"):
        variables = []
        while words and re.match(r"[A-Z_]+=", words[0]):
            variables.append(words.pop(0))
        if not words or words[0] not in PROGRAM_NAMES:
            continue
        if words[0] != "./run" or words[1:2] not in GOALS_OF_RUN:
            yield Command(variables, split_at(words, "|"), int(exits[1]) if exits else 0)


def commands_in_block(language: str, text: str) -> List[Command]:
    commands: List[Command] = []
    latest: List[Command] = []
    for line in text.replace("\\\n", " ").splitlines():
        line = line.strip()
        if language == "sh" or line.startswith("$ "):
            latest = list(commands_in_line(line.removeprefix("$ ")))
            commands += latest
        elif latest and line:
            latest[-1].shown.append(line)
    return commands


def steps_in_page(page: str) -> Iterator[Union[File, Command]]:
    for label, text in FENCED_BLOCK.findall(page):
        language, _, name = label.partition(" file=")
        if name:
            yield File(name, text)
        elif language in ("sh", "console"):
            yield from commands_in_block(language, text)


def missing_lines(shown: List[str], output: str) -> List[str]:
    """The shown lines from the first that the output lacks. Order counts, and spacing does not."""
    printed = (" ".join(line.split()) for line in output.splitlines())
    for index, line in enumerate(shown):
        pattern = ".*".join(re.escape(" ".join(part.split())) for part in line.split("..."))
        if line != "..." and not any(re.fullmatch(pattern, each) for each in printed):
            return shown[index:]
    return []


def anchors_in_page(page: str) -> Set[str]:
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)$", FENCED_BLOCK.sub("", page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page: Path) -> Iterator[str]:
    """Links to the web are not followed."""
    prose = re.sub(r"`[^`]*`", "", FENCED_BLOCK.sub("", page.read_text(encoding="utf-8")))
    for link in re.findall(r"\]\(([^):\s]+)\)", prose):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists():
            yield link
        elif anchor and anchor not in anchors_in_page(target.read_text(encoding="utf-8")):
            yield link

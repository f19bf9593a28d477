"""The tutorial, followed as a reader would: its files are saved, its commands typed, and their output compared."""

import re
import shlex
import sqlite3
from contextlib import ExitStack, closing

from support import processes
from support.examples import fences
from support.projects import PATIENCE_SECONDS, eventually

ID = re.compile(r"\b[0-9a-f]{25}\b")
TOKENS_AND_TIMES = re.compile(r"[\d,]+(?=( of [\d,]+)? tokens)|(?<= ok )[\d ]+")
INTERPRETED = {"runward": ["-m", "runward"], "python": []}


def comparable(output):
    return re.sub(r" +", " ", TOKENS_AND_TIMES.sub("N ", ID.sub("ID", output))).strip("\ufeff\n")


class Reader(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.own_ids = {}

    def save(self, title, text):
        name, _, continued = title.partition(", ")
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{path.read_text()}\n\n{text}" if continued else text)

    def type(self, line, shown):
        printed = self.output_of(ID.sub(lambda found: self.own_ids[found[0]], line), shown)
        pattern = re.escape(comparable(shown)).replace("…\\\n", r"(.*\n)*")
        assert re.fullmatch(pattern, comparable(printed)), f"$ {line}\n{printed}"
        self.own_ids.update(zip(ID.findall(shown), ID.findall(printed), strict=True))

    def output_of(self, line, shown):
        program, *arguments = shlex.split(re.split(r" (?:2>|<|&)", line)[0])
        if program == "cat":
            return (self.folder / arguments[0]).read_text(encoding="utf-8")
        terminal = self.folder.parent / f"terminal-{len(list(self.folder.parent.iterdir()))}"
        with terminal.open("w") as output:
            process = self.enter_context(
                processes.Process([*INTERPRETED[program], *arguments], self.folder, output, output)
            )
        if not line.endswith("&"):
            process.wait(PATIENCE_SECONDS)
        else:
            eventually(terminal.read_text if shown else self.all_runs_have_ended)
        return "" if " 2> " in line else terminal.read_text()

    def all_runs_have_ended(self):
        with closing(sqlite3.connect(self.folder / ".runward/runward.db")) as database:
            return not database.execute("SELECT 1 FROM run_facts WHERE finished_at IS NULL").fetchall()


def test_the_tutorial_prints_what_it_shows(tmp_path):
    with Reader(tmp_path / "shop") as reader:
        for block in fences("docs/tutorial.md"):
            if title := re.search(r'title="(.+)"', block.info):
                reader.save(title[1], block.content)
            elif block.info == "console":
                for line, shown in re.findall(r"(?ms)^\$ (.*?)\n(.*?)(?=^\$ |\Z)", block.content):
                    reader.type(line, shown)

    assert (reader.folder / "refunds.txt").read_text() == "A1001 120\n"

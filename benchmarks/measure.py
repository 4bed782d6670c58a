"""What the benchmarks share: reading puzzles, and timing a whole process."""
import dataclasses
import json
import pathlib
import re
import subprocess
import tempfile
import time
from collections.abc import Iterable, Sequence
from typing import Any

ROOT = pathlib.Path(__file__).resolve().parent.parent


@dataclasses.dataclass(frozen=True)
class Puzzle:
    name: str
    text: str
    record: dict[str, Any]  # its line of a corpus, if it came from one


@dataclasses.dataclass(frozen=True)
class Run:
    seconds: float
    code: int
    output: str


def read_puzzles(paths: Iterable[pathlib.Path], only: str = '') -> list[Puzzle]:
    """Puzzle files, and corpora: .jsonl files whose lines have an `id` and an `input`."""
    puzzles = []
    for path in paths:
        if path.suffix == '.jsonl':
            records = [json.loads(line) for line in path.read_text().splitlines()]
            puzzles += [Puzzle(record['id'], record['input'], record) for record in records]
        else:
            puzzles.append(Puzzle(path.stem, path.read_text(), {}))
    return [puzzle for puzzle in puzzles if re.search(only, puzzle.name)]


def run(command: Sequence[str], text: str) -> Run:
    """Wall time from start to exit, with `text` on standard input."""
    began = time.perf_counter()
    process = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    return Run(time.perf_counter() - began, process.returncode, process.stdout)


def median_run(command: Sequence[str], text: str, repeats: int) -> Run:
    runs = sorted((run(command, text) for _ in range(repeats)), key=lambda one: one.seconds)
    return runs[len(runs) // 2]


def under_time(command: Sequence[str], report: str) -> list[str]:
    """GNU time writes the peak kilobytes to `report`. Our own child would start out with Python's own peak."""
    return ['time', '--quiet', '--format=%M', f'--output={report}', *command]


def peak_megabytes(command: Sequence[str], text: str) -> float:
    with tempfile.NamedTemporaryFile('r') as report:
        run(under_time(command, report.name), text)
        return int(report.read()) / 1024

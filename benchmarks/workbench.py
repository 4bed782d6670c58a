#!/usr/bin/env python3
"""Times `satoku explain` on published puzzles, with one clue after another made false."""
import argparse
import json
import pathlib
import re
import statistics
from collections.abc import Iterator

import measure


def falsified(text: str) -> Iterator[str]:
    """The puzzle with one line changed: its number is off by one, or else its cells run backwards."""
    lines = text.splitlines()
    for at, line in enumerate(lines):
        if ':' in line or not line.strip() or line.startswith('#'):
            continue
        changed, count = re.subn(r'(?<=[ =])\d+\b', off_by_one, line, count=1)
        if count == 0:
            changed = re.sub(r'r\d+c\d+( r\d+c\d+)+', backwards, line)
        yield '\n'.join([*lines[:at], changed, *lines[at + 1:]]) + '\n'


def off_by_one(number: re.Match[str]) -> str:
    numeral = number[0]
    return numeral[:-1] + str(8 if numeral[-1] == '9' else int(numeral[-1]) + 1)


def backwards(cells: re.Match[str]) -> str:
    return ' '.join(reversed(cells[0].split()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('files', nargs='+', type=pathlib.Path, help='puzzles, or corpora whose rows have an author')
    parser.add_argument('--satoku', default=str(measure.ROOT / 'build' / 'satoku'))
    parser.add_argument('--every', type=int, default=1, help='falsify only every Nth clue')
    parser.add_argument('--timeout', default='10', help='seconds for each run')
    options = parser.parse_args()

    command = [options.satoku, 'explain', '-', '--json', '--timeout', options.timeout]
    print('| puzzle | broken versions | median ms | slowest ms | timed out | median clues in conflict |')
    print('|---|--:|--:|--:|--:|--:|')
    everything = []
    for puzzle in measure.read_puzzles(options.files):
        if puzzle.record and not puzzle.record.get('author'):
            continue
        runs = [measure.run(command, text) for text in list(falsified(puzzle.text))[::options.every]]
        if any(run.code == 4 for run in runs):
            raise SystemExit(f'satoku failed on {puzzle.name}')
        broken = [run for run in runs if run.code in (1, 3)]  # a change may leave a solution, or be no clue
        everything += broken
        print_row(puzzle.record.get('title', puzzle.name), broken)
    print_row('all', everything)


def print_row(name: str, runs: list[measure.Run]) -> None:
    if not runs:
        return
    times = [run.seconds * 1000 for run in runs]
    size = statistics.median(len(json.loads(run.output).get('conflict', [])) for run in runs)
    print(f'| {name} | {len(runs)} | {statistics.median(times):.0f} | {max(times):.0f} '
          f'| {sum(run.code == 3 for run in runs)} | {size:g} |', flush=True)


if __name__ == '__main__':
    main()

#!/usr/bin/env python3
"""Times satoku beside the Interactive Sudoku Solver (ISS), and prints the comparison as Markdown.

ISS is timed inside a warm Node process: parse, build, and search for two solutions. satoku is timed as a whole process,
and on the everyday puzzles also inside a running one, on one thread. A time-out counts as twice the limit. A corpus
row's `iss_input`, or else its `input`, goes to ISS; a row that ISS refuses is left out. Each group is given again for
the third of its puzzles that is held out from tuning. Exits 1 if satoku contradicts a recorded answer.
"""
import argparse
import dataclasses
import json
import pathlib
import statistics
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Sequence

import cactus
import measure

QUICK_SECONDS = 0.1  # a quicker run is an everyday one, and is the median of three


@dataclasses.dataclass(frozen=True)
class Timing:
    runner: str
    corpus: str
    name: str
    verdict: str  # also 'unknown', 'refused', 'wrong' or 'failed'
    seconds: float
    megabytes: float = 0


Row = Sequence[Timing]  # one puzzle, by runner


class Bench:
    def __init__(self, args: argparse.Namespace) -> None:
        self.satoku, self.limit, self.threads = args.satoku, args.timeout, args.threads
        self.running = subprocess.Popen([pathlib.Path(args.satoku).with_name('time_unique')],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.iss = subprocess.Popen(['node', measure.ROOT / 'benchmarks/iss/iss.mjs', args.checkout],
                                    stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def run_iss(self, puzzle: measure.Puzzle) -> tuple[str, float]:
        assert self.iss.stdin and self.iss.stdout
        request = {'puzzle': puzzle.record.get('iss_input', puzzle.text), 'timeout_ms': int(self.limit * 1000)}
        print(json.dumps(request), file=self.iss.stdin, flush=True)
        reply = json.loads(self.iss.stdout.readline())
        if 'count' not in reply:
            return 'refused' if 'refused' in reply else 'unknown', 2 * self.limit
        return ('none', 'unique', 'multiple')[reply['count']], reply['ms'] / 1000

    def run_in_process(self, puzzle: measure.Puzzle) -> float:
        assert self.running.stdin and self.running.stdout
        print(json.dumps(puzzle.text), file=self.running.stdin, flush=True)
        return float(self.running.stdout.readline())

    def time(self, runner: str, corpus: str, puzzle: measure.Puzzle) -> Timing:
        if runner == 'ISS':
            verdict, seconds = self.run_iss(puzzle)
            if seconds < 2 * QUICK_SECONDS:
                seconds = statistics.median(self.run_iss(puzzle)[1] for _ in range(3))
            return Timing(runner, corpus, puzzle.name, verdict, seconds)
        if runner == 'in process':
            seconds = statistics.median(self.run_in_process(puzzle) for _ in range(3))
            return Timing(runner, corpus, puzzle.name, 'settled', seconds)

        command = [self.satoku, 'unique', '-', '--json', f'--timeout={self.limit}', f'--threads={self.threads}']
        with tempfile.NamedTemporaryFile('r') as report:
            run = measure.run(measure.under_time(command, report.name), puzzle.text)
            megabytes = int(report.read()) / 1024
        if run.seconds < QUICK_SECONDS:
            run = measure.median_run(command, puzzle.text, 3)
        answer = json.loads(run.output or '{}')
        verdict, recorded = answer.get('verdict', 'failed'), puzzle.record.get('verdict', 'unknown')
        other_grid = verdict == 'unique' and puzzle.record.get('grid') not in (None, answer['solutions'][0]['grid'])
        if other_grid or (verdict not in (recorded, 'unknown', 'failed') and recorded != 'unknown'):
            verdict = 'wrong'
        seconds = 2 * self.limit if verdict == 'unknown' else run.seconds
        return Timing(runner, corpus, puzzle.name, verdict, seconds, megabytes)


def collect(args: argparse.Namespace) -> list[Row]:
    saved = [Timing(**json.loads(line)) for line in args.save.read_text().splitlines()] if args.save.exists() else []
    known = {(timing.runner, timing.corpus, timing.name): timing for timing in saved}
    puzzles = [(path.stem, puzzle) for path in args.corpus for puzzle in measure.read_puzzles([path], args.only)]
    bench = Bench(args)

    def timing(runner: str, corpus: str, puzzle: measure.Puzzle) -> Timing:
        if (runner, corpus, puzzle.name) in known:
            return known[runner, corpus, puzzle.name]
        fresh = bench.time(runner, corpus, puzzle)
        with args.save.open('a') as log:
            print(json.dumps(dataclasses.asdict(fresh)), file=log)
        return fresh

    rows: list[Row] = []
    for corpus, puzzle in puzzles:
        row = [timing('ISS', corpus, puzzle)]
        if row[0].verdict == 'refused':
            continue
        row.append(timing('satoku', corpus, puzzle))
        if row[0].seconds <= QUICK_SECONDS and row[1].verdict in ('none', 'unique', 'multiple'):
            row.append(timing('in process', corpus, puzzle))
        rows.append(row)
    return rows


def is_held_out(name: str) -> bool:
    return zlib.crc32(name.encode()) % 3 == 0


def print_groups(rows: list[Row]) -> None:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(row[0].corpus, []).append(row)
    published = groups.get('iss', []) + groups.get('catalogue', [])
    groups['iss and catalogue, ISS over 0.1 s'] = [row for row in published if row[0].seconds > QUICK_SECONDS]
    groups['TAREK and Mathemagic killers'] = [row for row in rows if row[0].name.startswith(('tarek', 'mathemagic'))]
    groups['everyday: ISS under 0.1 s'] = [row for row in rows if len(row) > 2]
    groups['everyday in the catalogue'] = [row for row in groups.get('catalogue', []) if len(row) > 2]
    for name, chosen in list(groups.items()):
        groups[f'{name}, held out'] = [row for row in chosen if is_held_out(row[0].name)]
    print('| puzzles | solver | settled | total s | slowest s | speed-up: total | geometric mean | median | peak MB |')
    print('|---|---|--:|--:|--:|--:|--:|--:|--:|')
    for name, chosen in groups.items():
        for column in zip(*chosen):
            ratios = [row[0].seconds / timing.seconds for row, timing in zip(chosen, column)]
            total = sum(timing.seconds for timing in column)
            settled = sum(timing.verdict not in ('unknown', 'failed') for timing in column)
            is_iss = column[0].runner == 'ISS'
            versus = '| | |' if is_iss else (
                f'{sum(row[0].seconds for row in chosen) / total:.2f} | {statistics.geometric_mean(ratios):.2f} | '
                f'{statistics.median(ratios):.2f} | {max(timing.megabytes for timing in column):.0f}')
            print(f'| {name if is_iss else ""} | {column[0].runner} | {settled} of {len(chosen)} | {total:.1f} | '
                  f'{max(timing.seconds for timing in column):.2f} | {versus} |')


def print_losses(rows: list[Row]) -> None:
    print(f'\n| lost by over {QUICK_SECONDS} s | ISS | satoku |\n|---|--:|--:|')
    for row in sorted(rows, key=lambda row: row[0].seconds / row[1].seconds):
        if row[1].seconds > row[0].seconds + QUICK_SECONDS:
            cells = ('time-out' if timing.verdict == 'unknown' else f'{timing.seconds:.2f}' for timing in row[:2])
            print(f'| {row[0].name} |', ' | '.join(cells), '|')


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('checkout', help='a checkout of ISS')
    parser.add_argument('corpus', nargs='*', type=pathlib.Path, default=[measure.ROOT / 'benchmarks/puzzles.jsonl'])
    parser.add_argument('--satoku', default=str(measure.ROOT / 'build/satoku'))
    parser.add_argument('--only', default='', help='regular expression for the names to run')
    parser.add_argument('--timeout', type=float, default=40, help='seconds for one puzzle (default 40)')
    parser.add_argument('--threads', type=int, default=2, help='for satoku as a whole process (default 2)')
    parser.add_argument('--save', type=pathlib.Path, help='keep each timing in this file, and resume from it')
    parser.add_argument('--plot', type=pathlib.Path, help='write a cactus plot as SVG')
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        args.save = args.save or pathlib.Path(folder, 'timings.jsonl')
        rows = collect(args)
    print_groups(rows)
    print_losses(rows)
    if args.plot:
        times = {column[0].runner: [timing.seconds for timing in column] for column in list(zip(*rows))[:2]}
        args.plot.write_text(cactus.plot(times, args.timeout))
    faults = [timing for row in rows for timing in row if timing.verdict in ('wrong', 'failed')]
    for timing in faults:
        print(f'{timing.name}: {timing.verdict} ({timing.runner})', file=sys.stderr)
    return int(bool(faults))


if __name__ == '__main__':
    sys.exit(main())

#!/usr/bin/env python3
"""Times `satoku candidates` and `satoku count` beside the Interactive Sudoku Solver, and checks that they agree."""
import argparse
import json
import pathlib
import statistics
import sys
from collections.abc import Iterator
from typing import Any

import measure

# Three full rows of digits leave far more solutions than any limit here.
UNDER_CLUED = '123456789456789123789123456' + '.' * 54
ISS_NAMES = {'cage': 'Cage', 'thermo': 'Thermo', 'look-and-say': 'LookAndSay'}


def ask_iss(checkout: str, request: dict[str, Any], repeats: int) -> dict[str, Any]:
    """The reply with the median time, all from one process."""
    command = ['node', str(measure.ROOT / 'benchmarks/iss/iss.mjs'), checkout]
    output = measure.run(command, (json.dumps(request) + '\n') * repeats).output
    replies: list[dict[str, Any]] = [json.loads(line) for line in output.splitlines()]
    return sorted(replies, key=lambda one: float(one.get('ms', 'inf')))[repeats // 2]


def iss_lines_of(clue: str, iss_lines: list[str]) -> list[str]:
    """The lines that say the same to ISS, if they can be told."""
    rule, *words = clue.split()
    if rule == 'psycho-look-and-say':
        said = [line for line in iss_lines if line.startswith(f'.LookAndSay~{words[0]}~V')]
        wanted = ['.AllDifferent~' + '~'.join(words[1:]).upper(), *said] if len(said) == 1 else []
    else:
        wanted = [f'.{ISS_NAMES[rule]}~' + '~'.join(words).upper()] if rule in ISS_NAMES else []
    return wanted if set(wanted) <= set(iss_lines) else []


def loosened(puzzle: measure.Puzzle) -> Iterator[tuple[str, str, str]]:
    """Without the first, and then the last, clue that can be taken from both forms: its line, and the two texts."""
    lines, iss_lines = puzzle.text.splitlines(), puzzle.record['iss_input'].splitlines()
    clues = [line for line in lines if line and iss_lines_of(line, iss_lines)]
    for clue in clues[:1] + clues[1:][-1:]:
        gone = iss_lines_of(clue, iss_lines)
        yield (str(lines.index(clue) + 1), '\n'.join(line for line in lines if line != clue),
               '\n'.join(line for line in iss_lines if line not in gone))


def time_candidates(args: argparse.Namespace) -> None:
    print('| puzzle | without line | candidates | satoku, ms | ISS, ms |\n|---|--:|--:|--:|--:|')
    times = []
    for puzzle in measure.read_puzzles(args.corpora):
        for line, text, iss_text in loosened(puzzle) if puzzle.record.get('author') else ():
            ours = measure.median_run([args.satoku, 'candidates', '-', '--json'], text, args.repeats)
            cells = [cell for row in json.loads(ours.output)['candidates'] for cell in row]
            request = {'puzzle': iss_text, 'mode': 'candidates', 'timeout_ms': args.iss_timeout * 1000}
            theirs = ask_iss(args.iss, request, args.repeats)
            if 'ms' in theirs and theirs['candidates'][:len(cells)] != cells:
                sys.exit(f'{puzzle.name} without line {line}: the candidates differ')
            if 'ms' not in theirs and 'timed out' not in theirs.get('failed', ''):
                sys.exit(f'{puzzle.name}: ISS says {theirs}')
            times.append((ours.seconds * 1000, theirs.get('ms', float('inf'))))
            iss_time = f'{theirs["ms"]:.0f}' if 'ms' in theirs else f'over {args.iss_timeout * 1000}'
            print(f'| {puzzle.record["title"]} | {line} | {sum(map(len, cells))} | {times[-1][0]:.0f} | {iss_time} |',
                  flush=True)
    print('| median | | | {:.0f} | {:.0f} |\n'.format(*map(statistics.median, zip(*times))))


def time_counting(args: argparse.Namespace) -> None:
    print('| solutions | satoku, a second | satoku, MB | ISS, a second |\n|--:|--:|--:|--:|')
    for limit in (30_000, 300_000):
        command = [args.satoku, 'count', '-', '--json', '--limit', str(limit)]
        ours = measure.median_run(command, UNDER_CLUED, args.repeats)
        theirs = ask_iss(args.iss, {'puzzle': UNDER_CLUED, 'mode': 'count', 'limit': limit}, args.repeats)
        if not json.loads(ours.output)['count'] == theirs['count'] == limit:
            sys.exit(f'a count did not reach {limit}')
        print(f'| {limit:,} | {limit / ours.seconds:,.0f} | {measure.peak_megabytes(command, UNDER_CLUED):.1f} '
              f'| {limit / theirs["ms"] * 1000:,.0f} |', flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('iss', help='a checkout of ISS')
    parser.add_argument('corpora', nargs='*', type=pathlib.Path,
                        help='.jsonl files; lines with an `author` are used, and need a `title` and an `iss_input`')
    parser.add_argument('--satoku', default=str(measure.ROOT / 'build/satoku'))
    parser.add_argument('--repeats', type=int, default=3, help='the median of this many runs (default 3)')
    parser.add_argument('--iss-timeout', type=int, default=5, help='seconds for one run of candidates (default 5)')
    args = parser.parse_args()
    if args.corpora:
        time_candidates(args)
    time_counting(args)


if __name__ == '__main__':
    main()

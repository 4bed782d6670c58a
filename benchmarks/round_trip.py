#!/usr/bin/env python3
"""Checks that each puzzle that `satoku unique` settles in time keeps its verdict and solution through `convert`."""
import argparse
import collections
import json
import pathlib
import sys

import measure

GAVE_UP = 3


def answer(run: measure.Run) -> object:
    """What must not change. Which two of several solutions are found may."""
    result = json.loads(run.output or '{}')
    verdict = result.get('verdict')
    return verdict, [solution['grid'] for solution in result['solutions']] if verdict == 'unique' else None


def round_trip(satoku: str, text: str, timeout: float) -> str:
    before = measure.run([satoku, 'unique', '-', '--json', '--timeout', str(timeout)], text)
    if before.code == GAVE_UP:
        return 'not settled'
    if before.code > 1:
        return 'not read'
    converted = measure.run([satoku, 'convert', '-'], text)
    if converted.code != 0:
        return 'FAILED to convert'
    # The givens move to the front, which may send the search another way.
    after = measure.run([satoku, 'unique', '-', '--json', '--timeout', str(30 * timeout)], converted.output)
    if after.code == GAVE_UP:
        return 'FAILED to settle again'
    return 'kept' if answer(after) == answer(before) else 'FAILED to keep its answer'


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('puzzles', nargs='*', type=pathlib.Path, help='puzzle files or corpora (default: the examples)')
    parser.add_argument('--satoku', default=str(measure.ROOT / 'build/satoku'))
    parser.add_argument('--only', default='', help='regular expression for the names to run')
    parser.add_argument('--timeout', type=float, default=1, help='seconds to settle a puzzle (default 1)')
    parser.add_argument('--max-iss-ms', type=float, default=float('inf'), help='skip rows whose iss_ms is greater')
    args = parser.parse_args()

    paths = args.puzzles or sorted((measure.ROOT / 'docs/examples').glob('*.sudoku'))
    tally: collections.Counter[str] = collections.Counter()
    for puzzle in measure.read_puzzles(paths, args.only):
        slow = (puzzle.record.get('iss_ms') or 0) > args.max_iss_ms
        result = 'skipped' if slow else round_trip(args.satoku, puzzle.text, args.timeout)
        tally[result] += 1
        if result.startswith('FAILED'):
            print(f'{puzzle.name}: {result}', flush=True)
    print(', '.join(f'{count} {result}' for result, count in tally.most_common()))
    return int(not tally['kept'] or any(result.startswith('FAILED') for result in tally))


if __name__ == '__main__':
    sys.exit(main())

#!/usr/bin/env python3
"""Checks that `satoku count --estimate` is within a factor of 1.5 of counts that are known, or exits 1."""
import argparse
import itertools
import json
import math
import re
import sys
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

import measure

TARGET = 1.5
GRIDS = 6_670_903_752_021_072_936_960  # Felgenhauer and Jarvis, 2005


def order(row: tuple[int, ...], column: int) -> int:
    steps, at = 1, row[column - 1]
    while at != column:
        steps, at = steps + 1, row[at - 1]
    return steps


def shaded_in_one_row(columns: tuple[int, ...]) -> int:
    """Renaming the digits shows that each filling of a row is in equally many grids."""
    rows = itertools.permutations(range(1, 10))
    return GRIDS // math.factorial(9) * sum(all(row[c - 1] == order(row, c) for c in columns) for row in rows)


def corner_points_at_5() -> int:
    """A 1 points at itself. In boxes 2, 3, 4 and 7 the target differs from r1c1, and elsewhere 8 times in 9."""
    return int(GRIDS * (Fraction(4, 72) + 3 * Fraction(8, 9) / 72 + Fraction(1, 81)))


def known_counts() -> Iterator[tuple[str, str, int]]:
    yield 'empty 6x6', 'size: 6', 28_200_960
    yield 'empty 9x9', 'size: 9', GRIDS
    yield '9x9, three shaded cells', 'size: 9\ncycle-shaded r5c1 r5c5 r5c9', shaded_in_one_row((1, 5, 9))
    yield '9x9, one psycho clue', 'size: 9\npsycho-look-and-say 15 r1c1', corner_points_at_5()
    yield '20x20 without houses', 'size: 20\nhouses: none\ndigits: 1..9', 9 ** 400
    # Some clues of `satoku generate --seed 101`, and some digits of its solution. Plain `satoku count` gave the counts.
    for puzzle in measure.read_puzzles([measure.ROOT / 'benchmarks/drafts.jsonl']):
        yield puzzle.name, puzzle.text, puzzle.record['count']


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('--satoku', default=str(measure.ROOT / 'build/satoku'))
    parser.add_argument('--timeout', default='5', help='seconds for each puzzle (default 5)')
    parser.add_argument('--only', default='', help='a regex for the names of the puzzles')
    args = parser.parse_args()
    print('| puzzle | solutions | estimate / truth | low / truth | high / truth |\n|---|--:|--:|--:|--:|')
    misses = []
    for name, text, truth in known_counts():
        if not re.search(args.only, name):
            continue
        command = [args.satoku, 'count', '-', '--estimate', '--json', '--timeout', args.timeout]
        result = json.loads(measure.run(command, text).output)
        ratios = [Decimal(result[field]) / truth for field in ('estimate', 'low', 'high') if result.get(field)]
        if not ratios or not 1 / TARGET <= ratios[0] <= TARGET:
            misses.append(name)
        cells = [f'{ratio:.3f}' for ratio in ratios] or ['none', '', '']
        exact = ' (exact)' if result.get('complete') else ''
        print(f'| {name}{exact} | {Decimal(truth):.3g} | {" | ".join(cells)} |', flush=True)
    if misses:
        sys.exit(f'not within a factor of {TARGET}: {", ".join(misses)}')


if __name__ == '__main__':
    main()

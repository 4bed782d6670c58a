#!/usr/bin/env python3
"""Holds a samurai to its target, and shows how time and memory grow with the board."""
import argparse
import json
import sys

import measure

TARGET_MILLISECONDS = 50
TARGET_MEGABYTES = 50


def chequered_grids(side: int) -> str:
    """4x4 grids that share their corner boxes, as a samurai's do, over a board of this side."""
    starts = range(0, side - 3, 2)
    corners = [f'r{row + 1}c{column + 1}' for row in starts for column in starts if (row + column) % 4 == 0]
    return f'size: 4\ngrids: {" ".join(corners)}\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('--satoku', default=str(measure.ROOT / 'build/satoku'))
    parser.add_argument('--repeats', type=int, default=5, help='the median of this many runs (default 5)')
    args = parser.parse_args()

    def report(name: str, command: str, text: str, verdict: str) -> tuple[float, float]:
        words = [args.satoku, command, '-', '--json']
        run = measure.median_run(words, text, args.repeats)
        result = json.loads(run.output or '{}')
        if result.get('verdict') != verdict:
            sys.exit(f'{name}: the verdict is {result.get("verdict")}, not {verdict}')
        cells = sum(digit is not None for row in result['solutions'][0]['grid'] for digit in row)
        milliseconds, megabytes = run.seconds * 1000, measure.peak_megabytes(words, text)
        print(f'| {name} | {cells:,} | {milliseconds:.1f} | {megabytes:.1f} '
              f'| {milliseconds * 1000 / cells:.0f} | {megabytes * 1024 / cells:.1f} |', flush=True)
        return milliseconds, megabytes

    print('| board | cells | ms | MB | µs a cell | KB a cell |\n|---|--:|--:|--:|--:|--:|')
    samurai = (measure.ROOT / 'docs/examples/samurai.sudoku').read_text()
    milliseconds, megabytes = report('samurai', 'unique', samurai, 'unique')
    for side in (16, 32, 64):
        report(f'{side}x{side}', 'solve', chequered_grids(side), 'solved')
    if milliseconds > TARGET_MILLISECONDS or megabytes > TARGET_MEGABYTES:
        sys.exit(f'the samurai misses its target of {TARGET_MILLISECONDS} ms and {TARGET_MEGABYTES} MB')


if __name__ == '__main__':
    main()

#!/usr/bin/env python3
"""Times `satoku candidates` on the totals of the 16 diagonals of up to four cells, in half-built Cycle Killers."""
import argparse
import json
import pathlib
import resource
import sys
from collections.abc import Iterator

import measure

TARGET_SECONDS = 5
CLUES = [line for line in (measure.ROOT / 'benchmarks/cycle-killer.sudoku').read_text().splitlines()
         if line.startswith('cycle-')]
DRAFTS = {'first half': CLUES[:4], 'second half': CLUES[4:], 'odd lines': CLUES[::2], 'even lines': CLUES[1::2],
          'all but the shading': CLUES[:6]}


def short_diagonals() -> Iterator[str]:
    for length in range(1, 5):
        yield f'cycle-killer ? r{length}c1 up-right'
        yield f'cycle-killer ? r1c{10 - length} down-right'
        yield f'cycle-killer ? r{10 - length}c9 down-left'
        yield f'cycle-killer ? r9c{length} up-left'


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('satoku', nargs='?', type=pathlib.Path, default=measure.ROOT / 'build/satoku')
    parser.add_argument('--timeout', default='30', help='seconds for one run (default 30)')
    args = parser.parse_args()
    print('| draft | values | undecided | processor s |\n|---|--:|--:|--:|')
    command = [str(args.satoku), 'candidates', '-', '--each', '--json', '--threads', '1', '--timeout', args.timeout]
    missed = []
    for name, clues in DRAFTS.items():
        before = processor_seconds()
        run = measure.run(command, '\n'.join([*clues, *short_diagonals()]))
        seconds = processor_seconds() - before
        gaps = json.loads(run.output)['open']
        values, undecided = (sum(len(gap.get(field, [])) for gap in gaps) for field in ('values', 'undecided'))
        print(f'| {name} | {values} | {undecided} | {seconds:.1f} |', flush=True)
        if seconds > TARGET_SECONDS or not all(gap['complete'] for gap in gaps):
            missed.append(name)
    if missed:
        sys.exit(f'not within {TARGET_SECONDS} s: {", ".join(missed)}')


if __name__ == '__main__':
    main()

#!/usr/bin/env python3
"""Times `satoku unique` with the founding rules built in, and as definitions in the rule language."""
import argparse
import json
import pathlib
import sys

import measure

EXAMPLES = measure.ROOT / 'docs/examples'
HARD = measure.ROOT / 'benchmarks'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('puzzles', nargs='*', type=pathlib.Path, help='puzzle files or corpora (default: two examples)')
    parser.add_argument('--satoku', default=str(measure.ROOT / 'build/satoku'))
    parser.add_argument('--only', default='', help='regular expression for the names to run')
    parser.add_argument('--repeats', type=int, default=5, help='the median of this many runs (default 5)')
    parser.add_argument('--timeout', default='40', help='seconds for one run (default 40)')
    args = parser.parse_args()

    definitions = sorted((EXAMPLES / 'definitions').glob('*.sudoku'))
    includes = ''.join(f'\ninclude "{path}"' for path in definitions)
    unique = [args.satoku, 'unique', '-', '--json', '--timeout', args.timeout]
    print('| puzzle | built in, ms | defined, ms | ratio |\n|---|--:|--:|--:|')
    for puzzle in measure.read_puzzles(args.puzzles or [HARD / path.name for path in definitions], args.only):
        built_in, defined = (measure.median_run(unique, puzzle.text + more, args.repeats) for more in ('', includes))
        verdicts = [json.loads(run.output or '{}').get('verdict') for run in (built_in, defined)]
        if verdicts[0] != verdicts[1] or verdicts[0] not in ('unique', 'multiple', 'none'):
            sys.exit(f'{puzzle.name}: the verdict is {verdicts[0]} built in, and {verdicts[1]} defined')
        print(f'| {puzzle.name} | {built_in.seconds * 1000:.1f} | {defined.seconds * 1000:.1f} '
              f'| {defined.seconds / built_in.seconds:.2f} |', flush=True)


if __name__ == '__main__':
    main()

#!/usr/bin/env python3
"""Times `satoku generate --difficulty` on 9x9s, and `satoku suggest` on the nearly finished puzzles that you name."""
import argparse
import json
import pathlib
import statistics
import sys

import measure

GENERATE_SECONDS = 20
SUGGEST_SECONDS = 5
MOST_GIVENS = 2
SHARE_OF_SEEDS = 0.9
SKELETON = '''size: 9
define spread(low, high, cells) = min(cells) == low and max(cells) == high and distinct(cells)
draw spread as cage
'''
RULES = ['cycle-killer,cycle-shaded', 'psycho-look-and-say', 'spread']
LEVELS = ['easy', 'medium', 'hard']


def generates(satoku: str, rules: str, level: str, seeds: range) -> bool:
    command = [satoku, 'generate', '-', '--rules', rules, '--difficulty', level, '--json', '--timeout', '60']
    runs = [measure.run([*command, '--seed', str(seed)], SKELETON) for seed in seeds]
    made = [json.loads(run.output) for run in runs if run.code == 0]
    fair = sum(one['difficulty'] == level and one['givens'] <= MOST_GIVENS for one in made)
    seconds = [run.seconds for run in runs]
    print(f'| `{rules}` | {level} | {fair} of {len(runs)} | {statistics.median(seconds):.1f} | {max(seconds):.1f} |',
          flush=True)
    return fair >= SHARE_OF_SEEDS * len(runs) and statistics.median(seconds) < GENERATE_SECONDS


def finishes(satoku: str, path: str, rules: str) -> bool:
    run = measure.run([satoku, 'suggest', path, '--rules', rules, '--json', '--timeout', '60'], '')
    finishing = sum(one['complete'] and one['count'] == 1 for one in json.loads(run.output)['suggestions'])
    print(f'{path}: {finishing} clues that finish it, in {run.seconds:.1f} s', flush=True)
    return finishing > 0 and run.seconds < SUGGEST_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('satoku', nargs='?', type=pathlib.Path, default=measure.ROOT / 'build/satoku')
    parser.add_argument('--seeds', type=int, default=10, help='for each rule and level (default 10)')
    parser.add_argument('--rules', action='append', choices=RULES, help='only these')
    parser.add_argument('--finish', nargs=2, action='append', default=[], metavar=('PUZZLE', 'RULES'),
                        help='a puzzle that one more clue of RULES can make unique')
    args = parser.parse_args()
    satoku = str(args.satoku)
    missed = [path for path, rules in args.finish if not finishes(satoku, path, rules)]
    print('| rules | level | hit, with at most two givens | median s | worst s |\n|---|---|--:|--:|--:|')
    missed += [f'{level} {rules}' for rules in args.rules or RULES for level in LEVELS
               if not generates(satoku, rules, level, range(101, 101 + args.seeds))]
    if missed:
        sys.exit(f'short of the target: {", ".join(missed)}')


if __name__ == '__main__':
    main()

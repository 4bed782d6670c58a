#!/usr/bin/env python3
"""Reports the time, memory and CNF size of `satoku unique` on each puzzle, as a Markdown table."""
import argparse
import json
import pathlib

import measure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('puzzles', nargs='*', type=pathlib.Path, help='puzzle files or corpora (default: our own)')
    parser.add_argument('--satoku', default=str(measure.ROOT / 'build/satoku'))
    parser.add_argument('--only', default='', help='regular expression for the names to run')
    parser.add_argument('--repeats', type=int, default=5, help='the median of this many runs (default 5)')
    parser.add_argument('--timeout', default='40', help='seconds for one run (default 40)')
    args = parser.parse_args()

    paths = args.puzzles or [path for folder in ('benchmarks', 'docs/examples')
                             for path in sorted((measure.ROOT / folder).glob('*.sudoku'))]
    unique = [args.satoku, 'unique', '-', '--json', '--timeout', args.timeout]
    print('| puzzle | verdict | ms | MB | variables | clauses |\n|---|---|--:|--:|--:|--:|')
    total = 0.0
    for puzzle in measure.read_puzzles(paths, args.only):
        timed = measure.median_run(unique, puzzle.text, args.repeats)
        verdict = json.loads(timed.output or '{}').get('verdict', f'exit {timed.code}')
        megabytes = measure.peak_megabytes(unique, puzzle.text)
        dimacs = measure.run([args.satoku, 'dimacs', '-'], puzzle.text).output
        header = next((line for line in dimacs.splitlines() if line.startswith('p cnf')), 'p cnf - -')
        variables, clauses = header.split()[2:]
        total += timed.seconds
        print(f'| {puzzle.name} | {verdict} | {timed.seconds * 1000:.1f} | {megabytes:.1f} | {variables} | {clauses} |',
              flush=True)
    print(f'| total | | {total * 1000:.1f} | | | |')


if __name__ == '__main__':
    main()

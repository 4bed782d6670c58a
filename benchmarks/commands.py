#!/usr/bin/env python3
"""Times commands as whole processes on some puzzles, and prints a Markdown table. Several programs take turns."""
import argparse
import pathlib
import shlex
import statistics
import tempfile

import measure

COMMANDS = ['unique', 'count --limit 1000', 'candidates', 'candidates --counts 2', 'minimize', 'steps',
            'unique --proof {folder}/proof']


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('puzzles', nargs='+', type=pathlib.Path, help='puzzle files or corpora')
    parser.add_argument('--satoku', action='append', help='a program to time; may be repeated')
    parser.add_argument('--command', action='append', help='with its options; may be repeated')
    parser.add_argument('--only', default='', help='regular expression for the names to run')
    parser.add_argument('--append', default='', help='a line to add to each puzzle')
    parser.add_argument('--timeout', default='20')
    parser.add_argument('--each', action='store_true', help='also print each time')
    args = parser.parse_args()
    programs = args.satoku or [str(measure.ROOT / 'build/satoku')]
    puzzles = measure.read_puzzles(args.puzzles, args.only)

    def run(program: str, command: str, puzzle: measure.Puzzle) -> measure.Run:
        with tempfile.TemporaryDirectory() as folder:
            words = shlex.split(command.format(folder=folder))
            line = [program, *words, '-', '--timeout', args.timeout]
            return measure.run(line, f'{puzzle.text}\n{args.append}\n')

    print('| command | program | finished | median s | geometric mean | slowest |\n|---|---|--:|--:|--:|--:|')
    for command in args.command or COMMANDS:
        rows = [[run(program, command, puzzle) for program in programs] for puzzle in puzzles]
        for puzzle, row in zip(puzzles, rows) if args.each else ():
            print(puzzle.name, *(f'{one.seconds:.3f} ({one.code})' for one in row))
        for program, runs in zip(programs, zip(*rows)):
            seconds = [one.seconds for one in runs]
            print(f'| `{command}` | {program} | {sum(one.code < 2 for one in runs)} of {len(runs)} | '
                  f'{statistics.median(seconds):.3f} | {statistics.geometric_mean(seconds):.3f} | {max(seconds):.2f} |',
                  flush=True)


if __name__ == '__main__':
    main()

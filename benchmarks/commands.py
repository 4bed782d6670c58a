#!/usr/bin/env python3
"""Times commands as whole processes on some puzzles, and prints a Markdown table. Several programs take turns.

The command `page USE` is that request of the page to a running server, until its last event.
"""
import argparse
import contextlib
import json
import pathlib
import shlex
import statistics
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator

import measure

COMMANDS = ['unique', 'page analyse', 'count', 'page count', 'candidates --counts 2', 'minimize', 'page spare', 'steps',
            'page path', 'unique --proof {folder}/proof']


@contextlib.contextmanager
def serving(program: str) -> Iterator[str]:
    with subprocess.Popen([program, 'serve', '--port', '0', '--no-browser'], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def ask(address: str, use: str, text: str, timeout: float) -> measure.Run:
    """With the program's exit codes. Dropping the connection ends the server's worker."""
    request = json.dumps({'use': use, 'text': text}).encode()
    began = time.perf_counter()
    events = []
    with contextlib.suppress(TimeoutError), urllib.request.urlopen(address + 'ask', request, timeout) as answer:
        while time.perf_counter() - began < timeout and (line := answer.readline()):
            events.append(json.loads(line)['event'])
    code = 2 if 'error' in events else 0 if 'end' in events else 3
    return measure.Run(min(time.perf_counter() - began, timeout), code, '')


def run(program: str, command: str, text: str, timeout: float) -> measure.Run:
    if command.startswith('page '):
        with serving(program) as address:
            return ask(address, command.removeprefix('page '), text, timeout)
    with tempfile.TemporaryDirectory() as folder:
        return measure.run([program, *shlex.split(command.format(folder=folder)), '-', f'--timeout={timeout}'], text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('puzzles', nargs='+', type=pathlib.Path, help='puzzle files or corpora')
    parser.add_argument('--satoku', action='append', help='a program to time; may be repeated')
    parser.add_argument('--command', action='append', help='with its options; may be repeated')
    parser.add_argument('--only', default='', help='regular expression for the names to run')
    parser.add_argument('--timeout', type=float, default=20)
    parser.add_argument('--each', action='store_true', help='also print each time')
    args = parser.parse_args()
    programs = args.satoku or [str(measure.ROOT / 'build/satoku')]
    puzzles = measure.read_puzzles(args.puzzles, args.only)

    print('| command | program | finished | median s | geometric mean | slowest |\n|---|---|--:|--:|--:|--:|')
    for command in args.command or COMMANDS:
        rows = [[run(program, command, puzzle.text, args.timeout) for program in programs] for puzzle in puzzles]
        for puzzle, row in zip(puzzles, rows) if args.each else ():
            print(puzzle.name, *(f'{one.seconds:.3f} ({one.code})' for one in row))
        for program, runs in zip(programs, zip(*rows)):
            seconds = [one.seconds for one in runs]
            print(f'| `{command}` | {program} | {sum(one.code < 2 for one in runs)} of {len(runs)} | '
                  f'{statistics.median(seconds):.3f} | {statistics.geometric_mean(seconds):.3f} | {max(seconds):.2f} |',
                  flush=True)


if __name__ == '__main__':
    main()

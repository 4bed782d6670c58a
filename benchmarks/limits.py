#!/usr/bin/env python3
"""Passes each limit of docs/limits.md under a cap of 2 GB and 10 s of processor time, and expects exit 2."""
import argparse
import os
import pathlib
import re
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable

MEGABYTE = 1 << 20
CELLS = [f'r{r}c{c}' for r in range(1, 26) for c in range(1, 26)]


def link_that_unpacks_to_gigabytes() -> str:
    """In lz-string, the next free code repeats the last token and one more character."""
    numbers = [(0, 2), (ord('a'), 8)] + [(code, code.bit_length()) for code in range(4, 100_000)]
    bits = ''.join(format(number, f'0{width}b')[::-1] for number, width in numbers)
    alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
    return 'https://f-puzzles.com/?load=' + ''.join(alphabet[int(bits[i:i + 6], 2)] for i in range(0, len(bits) - 6, 6))


def lines(count: int, line: Callable[[int], str]) -> str:
    return ''.join(line(i) + '\n' for i in range(count))


def scattered(seed: int, count: int) -> str:
    return ' '.join(CELLS[(seed + i * (1 + seed // 625 * 5 + 1)) % 625] for i in range(count))


CASES: dict[str, Callable[[], str]] = {
    'a 300 MB file': lambda: '.' * (300 * MEGABYTE),
    'a 9 MB puzzle': lambda: 'given r1c1=1\n' * (9 * MEGABYTE // 13),
    'empty lines': lambda: '\n' * (7 * MEGABYTE),
    'one long row': lambda: '1' * (7 * MEGABYTE),
    'many rows': lambda: '1 2 3 4 5 6 7 8\n' * 450_000,
    'a large grid': lambda: 'size: 1000000',
    'large digits': lambda: 'digits: 1..999999',
    'a link bomb': link_that_unpacks_to_gigabytes,
    'a wide JSON': lambda: '{"cells":[' + '[],' * 2_500_000 + '[]]}',
    'a JSON of many objects': lambda: '{"size":9,"grid":[' + '{},' * 2_500_000 + '{}]}',
    'nested JSON': lambda: '{"grid":' + '[' * 1_000_000,
    'nested blocks': lambda: 'any-of\n' * 400_000,
    'nested prefixes': lambda: 'not ' * 1_000_000 + 'given r1c1=1',
    'nested brackets': lambda: 'require ' + '(' * 1_000_000,
    'nested ISS blocks': lambda: '.Or' * 1_000_000,
    'a nested regex': lambda: 'regex "' + '(' * 1_000_000 + '" r1c1',
    'a long regex': lambda: 'regex "((1{99}){99}){99}" r1c1',
    'a chain of definitions': lambda: lines(5000, lambda i: f'define f{i} = f{i + 1}') + 'define f5000 = 1',
    'many definitions': lambda: lines(300_000, lambda i: f'define f{i} = 1'),
    'many unknowns': lambda: lines(300_000, lambda i: f'unknown u{i} in 1'),
    'a wide unknown': lambda: 'unknown a in 1..1000000000',
    'a long array': lambda: 'unknown a[10000,10000] in 0..1',
    'long runs': lambda: 'size: 25\nthermo r1c1' + '-r1c25-r1c1' * 600_000,
    'arrays as givens': lambda: 'unknown a[10000] in 0..1\n' + 'given a=1\n' * 400_000,
    'wide totals': lambda: 'sum 1..999999 r1c1\n' * 400_000,
    'wide choices': lambda: 'define f(n, c) = c in n\n' + 'f 1..999999 r1c1\n' * 400_000,
    'a large number': lambda: 'require r1c1 * 1000000000 > 5',
    'a wide product': lambda: 'require product(grid) > 5',
    'a wide table': lambda: 'unknown a b in 1..400000\nrequire a mod b == 1',
    'nested loops': lambda: 'require all(a + b + c + d > 0 for a in grid for b in grid for c in grid for d in grid)',
    'a long range': lambda: 'require len(1..999999999) > 0',
    'a deep expression': lambda: 'unknown a[9000] in 0..1\nrequire leading(x == 1 for x in a) == 5',
    'ISS replication': lambda: '.Shape~16x16' + '.Replicate~_' * 3 + '.Or.~R1C1_1.~R1C1_2.End' * 20_000 + '.End' * 3,
    'whole-grid rules': lambda: 'size: 25\n' + lines(9000, lambda i: f'define p{i}(c) = c * {i + 2}')
                                + lines(9000, lambda i: f'anti-knight on p{i}'),
    'a large automaton': lambda: 'size: 25\nnot sum-loop 1000 r1c1-r1c25 r2c1-r2c25 r3c1-r3c25',
    'many long sums': lambda: 'size: 25\n' + lines(3000, lambda i: f'sum 1300 {scattered(i, 100)}'),
    'many renbans': lambda: 'size: 25\n' + lines(40_000, lambda i: f'renban {scattered(i % 12500, 12)}'),
    'a wide sum': lambda: 'unknown a b c in 1..300000\nrequire a + b == c',
}


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (2048 * MEGABYTE, 2048 * MEGABYTE))
    resource.setrlimit(resource.RLIMIT_CPU, (10, 11))


def refusal(satoku: str, path: pathlib.Path) -> tuple[int, float, str]:
    """The exit code, the processor time and the first line of the message."""
    with subprocess.Popen([satoku, 'dimacs', path.name], cwd=path.parent, stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, text=True, preexec_fn=cap) as process:
        assert process.stderr
        message = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    return os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, message.partition('\n')[0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('satoku')
    parser.add_argument('--only', default='', help='a pattern for the names of the cases')
    arguments = parser.parse_args()
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        path = pathlib.Path(folder, 'puzzle')
        for name, text in CASES.items():
            if re.search(arguments.only, name):
                path.write_text(text())
                code, seconds, message = refusal(os.path.abspath(arguments.satoku), path)
                failures += code != 2
                print(f'{name:24} exit {code:3} {seconds:5.2f} s  {message[:110]}', flush=True)
    return 1 if failures else 0


if __name__ == '__main__':
    sys.exit(main())

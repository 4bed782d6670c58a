#!/usr/bin/env python3
"""How much longer ten times the clues take to encode, and ten times the batch to solve, in processor time."""
import argparse
import random
import resource
import subprocess
from collections.abc import Callable, Sequence

SIDE = 9
Path = list[tuple[int, int]]


def digit(cell: tuple[int, int]) -> int:
    """A valid grid. Every clue is true of it, so presolve cannot end the work early by a contradiction."""
    row, column = cell
    return (3 * row + row // 3 + column) % SIDE + 1


def named(path: Path) -> str:
    return ' '.join(f'r{row + 1}c{column + 1}' for row, column in path)


# Each holds only if its own switch is on, so that presolve cannot fill the grid and leave nothing to encode.
KINDS: dict[str, Callable[[Path], str]] = {
    'sums': lambda path: f'sum {sum(map(digit, path))} {named(path)}',
    'thermos': lambda path: f'slow-thermo {named(sorted(path, key=digit))}',
    'automata': lambda path: f'regex ".*{digit(path[1])}.*{digit(path[3])}" {named(path)}',
    'layers': lambda path: f'sum 4..20 {named(path)} on row-cycle',
    'definitions': lambda path: f'spread {max(map(digit, path)) - min(map(digit, path))} {named(path)}',
}


def puzzle(kind: str, clues: int) -> str:
    rng = random.Random(1)
    cells = [(row, column) for row in range(SIDE) for column in range(SIDE)]
    head = f'unknown off[{clues}] in 0..1\ndefine spread(n, cells) = max(cells) - min(cells) == n\n'
    return head + ''.join(f'any-of\ngiven off[{i + 1}]=1\n{KINDS[kind](rng.sample(cells, 4))}\nend\n'
                          for i in range(clues))


def batch(size: int) -> str:
    rng = random.Random(1)
    grid = [str(digit(divmod(i, SIDE))) for i in range(SIDE * SIDE)]
    return ''.join(''.join(given if rng.random() < 0.4 else '.' for given in grid) + '\n' for _ in range(size))


def processor_seconds(command: Sequence[str], text: str, repeats: int) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    times = []
    for _ in range(repeats):
        before = spent()
        subprocess.run(command, input=text, text=True, stdout=subprocess.DEVNULL, check=True)
        times.append(spent() - before)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('satoku')
    parser.add_argument('--repeats', type=int, default=3)
    arguments = parser.parse_args()
    print('| input | 30 | 300 | 3,000 | ratios |\n|---|---|---|---|---|')
    for kind in [*KINDS, 'batch']:
        words = ['solve', '--batch', '--threads', '1'] if kind == 'batch' else ['dimacs']
        command = [arguments.satoku, *words, '-']
        texts = [batch(size) if kind == 'batch' else puzzle(kind, size) for size in (30, 300, 3000)]
        a, b, c = (1000 * processor_seconds(command, text, arguments.repeats) for text in texts)
        print(f'| {kind} | {a:.0f} ms | {b:.0f} ms | {c:.0f} ms | {b / a:.1f}, {c / b:.1f} |', flush=True)


if __name__ == '__main__':
    main()

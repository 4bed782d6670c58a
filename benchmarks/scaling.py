#!/usr/bin/env python3
"""How much longer ten times the clues take to encode, and ten times the batch to solve, in processor time."""
import argparse
import functools
import json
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


def link(drawings: int) -> str:
    """Lines in three colours, with bulbs, dots and cages, in SudokuPad's format. The stored grid judges them."""
    rng = random.Random(1)
    data: dict[str, list[object]] = {'cells': [[{}] * SIDE] * SIDE, 'lines': [], 'underlays': [], 'cages': [
        {'value': 'rules: Green lines are palindromes. Cages show their sums.'},
        {'value': 'solution: ' + ''.join(str(digit(divmod(i, SIDE))) for i in range(SIDE * SIDE))}]}
    for _ in range(drawings // 3):
        row, column = rng.randrange(SIDE - 1), rng.randrange(SIDE - 2)
        path = [(row, column), (row + rng.randrange(2), column + 1), (row + 1, column + 2)]
        colour = rng.choice(['#CFCFCF', '#A3E048', '#E6261F'])
        data['lines'].append({'wayPoints': [[r + .5, c + .5] for r, c in path], 'color': colour})
        data['underlays'].append({'center': [row + .5, column + rng.choice([.5, 1])], 'width': .4, 'height': .4,
                                  'rounded': True, 'backgroundColor': colour})
        data['cages'].append({'cells': path, 'value': sum(map(digit, path))})
    return json.dumps(data)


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
        subprocess.run(command, input=text, text=True, capture_output=True, check=True)
        times.append(spent() - before)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('satoku')
    parser.add_argument('--repeats', type=int, default=3)
    arguments = parser.parse_args()
    print('| input | 30 | 300 | 3,000 | ratios |\n|---|---|---|---|---|')
    for kind in [*KINDS, 'drawings', 'batch']:
        words = {'batch': ['solve', '--batch', '--threads', '1'], 'drawings': ['convert', '--recognize']}
        command = [arguments.satoku, *words.get(kind, ['dimacs']), '-']
        make = {'batch': batch, 'drawings': link}.get(kind, functools.partial(puzzle, kind))
        texts = [make(size) for size in (30, 300, 3000)]
        a, b, c = (1000 * processor_seconds(command, text, arguments.repeats) for text in texts)
        print(f'| {kind} | {a:.0f} ms | {b:.0f} ms | {c:.0f} ms | {b / a:.1f}, {c / b:.1f} |', flush=True)


if __name__ == '__main__':
    main()

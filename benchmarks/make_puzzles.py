#!/usr/bin/env python3
"""Prints a corpus of minimal 9x9 puzzles from `satoku generate`, each also written as an ISS constraint string.

puzzles.jsonl was made this way and is kept fixed, so that timings stay comparable. A seed's puzzle changes with the
generator, so this prints other puzzles of the same kinds.
"""
import json
import re
import subprocess

import measure

KINDS = ('cage', 'thermo', 'arrow')
SEEDS = (1, 2, 3)


def iss_string(puzzle: str) -> str:
    """These rules have the same names and arguments in ISS."""
    clues = [line.split() for line in puzzle.splitlines() if re.match(r'[a-z-]+ ', line)]
    parts = []
    for rule, *words in clues:
        name = '' if rule == 'given' else rule.capitalize()
        parts.append('.' + '~'.join([name, *(word.upper().replace('=', '_') for word in words)]))
    return ''.join(parts)


def main() -> None:
    for kinds in KINDS:
        for seed in SEEDS:
            command = [str(measure.ROOT / 'build/satoku'), 'generate', '--rules', kinds, '--seed', str(seed), '--json']
            made = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
            print(json.dumps({'id': f'{kinds}-{seed}', 'input': made['puzzle'], 'iss_input': iss_string(made['puzzle']),
                              'verdict': 'unique', 'grid': made['solutions'][0]['grid']}), flush=True)


if __name__ == '__main__':
    main()

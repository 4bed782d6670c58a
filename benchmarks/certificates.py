#!/usr/bin/env python3
"""Certifies each unique puzzle, checks the certificate with `satoku verify` and with drat-trim, and times all three.

With --corruptions, also damages each proof at random, and compares `verify` with drat-trim's forward mode.
Exits 1 if a certificate is rejected, or if `verify` accepts a proof that drat-trim does not.
"""
import argparse
import collections
import dataclasses
import json
import pathlib
import random
import subprocess
import sys
import tempfile
import time

import measure

GAVE_UP = 3


@dataclasses.dataclass(frozen=True)
class Result:
    name: str
    unlogged: float  # seconds for the same solver on the same formula, without a proof
    logged: float
    verify: float
    drat_trim: float
    verify_megabytes: float
    proof_megabytes: float


def drat_trim(program: str, folder: pathlib.Path, *options: str) -> tuple[bool, float]:
    began = time.perf_counter()
    run = subprocess.run([program, folder / 'formula.cnf', folder / 'proof.drat', *options], capture_output=True,
                         check=False)
    return b's VERIFIED' in run.stdout, time.perf_counter() - began


def corrupted(lines: list[str], dice: random.Random) -> list[str]:
    at = dice.randrange(len(lines))
    words = lines[at].split()
    literal = dice.randrange(words[0] == 'd', max(len(words) - 1, 1))
    other = lines[dice.randrange(len(lines))].removeprefix('d ')
    return dice.choice([
        lines[:at],
        lines[:at] + lines[at + 1:],
        lines[:at] + ['d ' + other] + lines[at:],
        lines[:at] + [other] + lines[at:],
        lines[:at] + [' '.join(words[:literal] + words[literal + 1:])] + lines[at + 1:],
        lines[:at] + [' '.join(words[:literal] + [str(-int(words[literal]))] + words[literal + 1:])] + lines[at + 1:],
    ])


def compare_corruptions(args: argparse.Namespace, puzzle: measure.Puzzle, folder: pathlib.Path) -> list[str]:
    proof = folder / 'proof.drat'
    lines, dice, outcomes = proof.read_text().splitlines(), random.Random(puzzle.name), []
    for _ in range(args.corruptions if len(lines) > 20 else 0):
        proof.write_text(''.join(line + '\n' for line in corrupted(lines, dice)))
        ours = measure.run([args.satoku, 'verify', '-', str(folder)], puzzle.text).code == 0
        theirs = drat_trim(args.drat_trim, folder, '-f')[0]
        outcomes.append({(True, True): 'corruptions that both accept', (False, False): 'corruptions that both reject',
                         (False, True): 'corruptions that only verify rejects',
                         (True, False): 'FAILED: corruptions that only drat-trim rejects'}[ours, theirs])
    return outcomes


def certify(args: argparse.Namespace, puzzle: measure.Puzzle, folder: pathlib.Path) -> Result | str:
    run = measure.run([args.satoku, 'unique', '-', '--json', '--threads=1', f'--timeout={args.timeout}', '--proof',
                       str(folder)], puzzle.text)
    if run.code != 0:
        return 'left out' if run.code == GAVE_UP else 'FAILED to certify'
    unlogged, logged = map(float, measure.run([args.prover, str(folder / 'formula.cnf')], '').output.split())
    with tempfile.NamedTemporaryFile('r') as report:
        ours = measure.run(measure.under_time([args.satoku, 'verify', '-', str(folder)], report.name), puzzle.text)
        megabytes = int(report.read()) / 1024
    accepted, theirs = drat_trim(args.drat_trim, folder)
    if ours.code != 0 or not accepted:
        return 'FAILED verify' if accepted else 'FAILED drat-trim'
    size = (folder / 'proof.drat').stat().st_size / 2**20
    return Result(puzzle.name, unlogged, logged, ours.seconds, theirs, megabytes, size)


def print_ratios(results: list[Result]) -> None:
    print('| | seconds | beside | seconds | ratio | worst ratio over 1 s |\n|---|--:|---|--:|--:|--:|')
    for ours, theirs, pairs in (('with a proof', 'without', [(one.logged, one.unlogged) for one in results]),
                                ('verify', 'drat-trim', [(one.verify, one.drat_trim) for one in results])):
        first, second = map(sum, zip(*pairs))
        worst = max((a / b for a, b in pairs if max(a, b) > 1), default=float('nan'))
        print(f'| {ours} | {first:.1f} | {theirs} | {second:.1f} | {first / second:.2f} | {worst:.2f} |')
    largest = max(results, key=lambda one: one.proof_megabytes)
    print(f'The largest proof has {largest.proof_megabytes:.0f} MB, and verifies in {largest.verify_megabytes:.0f} MB.')


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('drat_trim', help='the drat-trim program')
    parser.add_argument('puzzles', nargs='*', type=pathlib.Path, default=[measure.ROOT / 'benchmarks/puzzles.jsonl'])
    parser.add_argument('--satoku', default=str(measure.ROOT / 'build/satoku'))
    parser.add_argument('--prover', default=str(measure.ROOT / 'build/time_prover'))
    parser.add_argument('--only', default='', help='regular expression for the names to run')
    parser.add_argument('--timeout', type=float, default=60, help='seconds for one certificate (default 60)')
    parser.add_argument('--corruptions', type=int, default=0, help='for each proof')
    args = parser.parse_args()

    results: list[Result] = []
    tally: collections.Counter[str] = collections.Counter()
    for puzzle in measure.read_puzzles(args.puzzles, args.only):
        if puzzle.record.get('verdict', 'unique') != 'unique':
            continue
        with tempfile.TemporaryDirectory() as scratch:
            folder = pathlib.Path(scratch, 'certificate')
            result = certify(args, puzzle, folder)
            if isinstance(result, Result):
                results.append(result)
                tally.update(['certified', *compare_corruptions(args, puzzle, folder)])
                print(json.dumps(dataclasses.asdict(result)), file=sys.stderr, flush=True)
            else:
                tally[result] += 1
                print(f'{puzzle.name}: {result}', flush=True)
    print(', '.join(f'{count} {outcome}' for outcome, count in tally.most_common()))
    if results:
        print_ratios(results)
    return int(not results or any(outcome.startswith('FAILED') for outcome in tally))


if __name__ == '__main__':
    sys.exit(main())

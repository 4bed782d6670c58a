#!/usr/bin/env python3
"""Compares solution counts with the Interactive Sudoku Solver's, on random small puzzles of every ISS type.

A unique puzzle seldom shows that a rule is too strict, but a count does. Needs Node and a checkout of ISS.
"ISS fails" is a crash or a time-out there. "ISS wrong" agrees with us once iss.mjs has repaired its known faults.
"we refuse" is a clue with too few cells, or with a cell twice where digits must differ. It is listed, but passes.
"""
import argparse
import json
import random
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cases import NESTING, TYPES, make_case

LIMIT = 150  # more solutions than this cost time, and show little more
OUR_LIMIT = 10 * LIMIT


class Iss:
    def __init__(self, checkout: Path) -> None:
        self.process = subprocess.Popen(["node", Path(__file__).with_name("iss.mjs"), checkout],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def search(self, puzzle: str, limit: int, repaired: bool = False) -> Any:
        assert self.process.stdin and self.process.stdout
        request = {"puzzle": puzzle, "limit": limit, "timeout_ms": 300, "repaired": repaired}
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


@dataclass
class Case:
    name: str
    puzzle: str
    theirs: str  # a count, "refused: why" or "failed"


def countable_case(iss: Iss, rng: random.Random, name: str, inside_or: bool) -> Case:
    """Gives digits of a solution until the rest can be counted."""
    puzzle = make_case(rng, name, inside_or)
    reply = iss.search(puzzle, LIMIT)
    givens = [f"~{cell}_{value}" for cell, value in reply.get("solution", {}).items() if cell[0] in "RV"]
    rng.shuffle(givens)
    while reply.get("count") == LIMIT:
        more = len(givens) // 4 + 1
        puzzle, givens = puzzle + "." + "".join(givens[:more]), givens[more:]
        reply = iss.search(puzzle, LIMIT)
    if "refused" in reply:
        return Case(name, puzzle, f"refused: {reply['refused']}")
    return Case(name, puzzle, str(reply.get("count", "failed")))


def our_answers(satoku: Path, cases: list[Case]) -> list[str]:
    run = subprocess.run([satoku, "count", "-", "--batch", "--json", "--limit", str(OUR_LIMIT), "--timeout", "5"],
                         input="".join(case.puzzle + "\n" for case in cases), capture_output=True, text=True)
    if run.returncode not in (0, 2, 3):
        sys.exit(f"satoku failed with exit code {run.returncode}:\n{run.stderr[-2000:]}")
    return [f"refused: {reply['error']}" if "error" in reply else f"{reply['count']}{'' if reply['complete'] else '+'}"
            for reply in map(json.loads, run.stdout.splitlines())]


def outcome(iss: Iss, case: Case, ours: str) -> str:
    theirs = case.theirs
    if theirs.startswith("refused") and ours.startswith("refused"):
        return "both refuse"
    if theirs.isdigit() and ("name each cell once" in ours or "takes at least" in ours):
        return "we refuse"
    if theirs != ours:
        count = iss.search(case.puzzle, OUR_LIMIT, repaired=True).get("count")
        return "ISS wrong" if ours == f"{count}{'+' if count == OUR_LIMIT else ''}" else "differ"
    return "no solution" if ours == "0" else "same count"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="a checkout of sigh/Interactive-Sudoku-Solver")
    parser.add_argument("--satoku", type=Path, default=Path(__file__).parents[2] / "build" / "satoku")
    parser.add_argument("--cases", type=int, default=28, help="for each type, alone and again inside Or")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--types", nargs="+", choices=TYPES, default=list(TYPES), metavar="TYPE")
    options = parser.parse_args()

    iss = Iss(options.checkout)
    columns = ["same count", "no solution", "both refuse", "we refuse", "ISS fails", "ISS wrong", "differ"]
    print(f"{'type':20}{'cases':>7}" + "".join(f"{column:>13}" for column in columns))
    total: Counter[str] = Counter()
    differences = []

    def print_row(name: str, tally: Counter[str]) -> None:
        print(f"{name:20}{tally.total():7}" + "".join(f"{tally[column]:13}" for column in columns), flush=True)

    for name in options.types:
        rng = random.Random(f"{options.seed} {name}")
        made = [countable_case(iss, rng, name, inside_or)
                for inside_or in ([False, True] if name in NESTING else [False]) for _ in range(options.cases)]
        cases = [case for case in made if case.theirs != "failed"]
        tally = Counter({"ISS fails": len(made) - len(cases)})
        for case, ours in zip(cases, our_answers(options.satoku, cases), strict=True):
            result = outcome(iss, case, ours)
            tally[result] += 1
            if result in ("differ", "we refuse"):
                differences.append(f"{name}: {case.puzzle}\n  ISS {case.theirs}; satoku {ours}")
        print_row(name, tally)
        total += tally
    print_row("all", total)
    print(*differences, sep="\n")
    return 1 if total["differ"] else 0


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Times `satoku steps`, and ranks its figures against a corpus's `rating` or `human_time`."""
import argparse
import json
import pathlib
import statistics

import measure


def spearman(pairs: list[tuple[float, float]]) -> float:
    ours, theirs = ([sum(y < x for y in values) + values.count(x) / 2 for x in values] for values in zip(*pairs))
    return statistics.correlation(ours, theirs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('puzzles', nargs='+', type=pathlib.Path, help='puzzle files or corpora')
    parser.add_argument('--satoku', default=str(measure.ROOT / 'build/satoku'))
    parser.add_argument('--timeout', default='20')
    args = parser.parse_args()

    puzzles = measure.read_puzzles(args.puzzles)
    runs = [measure.run([args.satoku, 'steps', '-', '--json', '--timeout', args.timeout], one.text) for one in puzzles]
    solved = [(one.record, json.loads(run.output)) for one, run in zip(puzzles, runs) if run.code == 0]
    seconds = [run.seconds for run in runs]
    print(f'{len(solved)} of {len(runs)} solved; median {statistics.median(seconds):.3f} s, worst {max(seconds):.2f} s')
    for ours, theirs in (('hardest', 'rating'), ('effort', 'human_time')):
        pairs = [(path[ours], record[theirs]) for record, path in solved if theirs in record]
        if pairs:
            print(f'{ours} with {theirs}: {spearman(pairs):.3f}')


if __name__ == '__main__':
    main()

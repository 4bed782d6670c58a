#!/usr/bin/python3
"""Asks the site and `satoku serve` the same about each puzzle of the corpora, and fails where they differ.

It compares what an import gives, the outline, the verdict and the picture of a unique solution; with --steps, the
whole solving path.
"""
import argparse
import collections
import concurrent.futures
import itertools
import json
import pathlib
import sys
import tempfile

from browsers import start_browser
from harness import SITE, Page, Server
from hosting import Site

# Up to the verdict's own picture. Racing solvers need not find the same one of several solutions.
LAST = ('solution', 'multiple', 'none', 'incomplete')


def natively(server, message):
    events = []
    with server.begin(**message) as response:
        for event in map(json.loads, response):
            events.append(event)
            if event.get('view', event.get('verdict')) in LAST:
                break
    return events


def findings(events):
    """Without what depends on the clock."""
    steps = [step for event in events if event['event'] == 'steps' for step in event['steps']]
    return steps + [event for event in events if event['event'] not in ('progress', 'steps', 'included', 'end')]


def outcome(ours, theirs):
    if {'event': 'stopped'} in ours + theirs:
        return 'out of time'
    if ours != theirs or not ours:
        return 'different'
    return next((event['verdict'] for event in ours if 'verdict' in event), ours[-1]['event'])


def messages_about(row, arguments):
    uses = ['path' if arguments.steps else 'analyse'] + ['import'] * ('--recognize' in row.get('flags', []))
    return [{'use': use, 'text': row['input'], 'seconds': arguments.timeout} for use in uses]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('corpora', nargs='+', type=pathlib.Path)
    parser.add_argument('--steps', action='store_true')
    parser.add_argument('--timeout', type=float, default=30)
    parser.add_argument('--settle', type=float, default=1, help='the share that both must finish in time')
    arguments = parser.parse_args()
    rows = [json.loads(line) for corpus in arguments.corpora for line in corpus.read_text().splitlines()]
    tally = collections.Counter()
    with tempfile.TemporaryDirectory() as folder, start_browser(pathlib.Path(folder)) as browser, \
            concurrent.futures.ThreadPoolExecutor(1) as beside:
        server, site = Server(state=folder), Site(SITE)
        try:
            browser.set_script_timeout(arguments.timeout + 30)
            page = Page(browser)
            page.open(site.address)
            for row, message in ((row, message) for row in rows for message in messages_about(row, arguments)):
                native = beside.submit(natively, server, message)
                ours = findings(page.events(message, LAST))
                theirs = findings(native.result())
                tally[kind := outcome(ours, theirs)] += 1
                if kind in ('different', 'out of time'):
                    first = next((pair for pair in itertools.zip_longest(ours, theirs) if pair[0] != pair[1]), ())
                    print(f'{row["id"]}: {kind}', *(str(one)[:300] for one in first), sep='\n  ', flush=True)
        finally:
            server.stop()
            site.stop()
    print('The site beside the server:', ', '.join(f'{number} {kind}' for kind, number in tally.most_common()))
    return int(not rows or tally['different'] > 0 or tally['out of time'] > (1 - arguments.settle) * len(rows))


if __name__ == '__main__':
    sys.exit(main())

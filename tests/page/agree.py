#!/usr/bin/python3
"""Asks the site and `satoku serve` the same about each puzzle of the corpora, and fails where they differ.

It compares what an import gives, the outline, the verdict and the picture of a unique solution; with --steps, the
whole solving path.
"""
import argparse
import concurrent.futures
import json
import pathlib
import sys
import tempfile

from browsers import start_browser
from harness import SITE, Page, Server
from hosting import Site

# Up to the verdict's own picture. Racing solvers need not find the same one of several solutions.
ASK = """const [message, done] = arguments;
const events = [];
const leave = new AbortController();
const take = (event) => events.push(event) && (event.view === 'solution' || (event.verdict || 'unique') !== 'unique') &&
    leave.abort();
import(new URL('request.js', location.href))
    .then(({request}) => request(message, new Proxy({}, {get: () => take}), leave.signal))
    .then(() => done(JSON.stringify(events)));"""


def natively(server, message):
    events = []
    with server.begin(**message) as response:
        for event in map(json.loads, response):
            events.append(event)
            if event.get('view') == 'solution' or event.get('verdict', 'unique') != 'unique':
                break
    return events


def findings(events):
    """Without what depends on the clock."""
    steps = [step for event in events if event['event'] == 'steps' for step in event['steps']]
    return steps + [event for event in events if event['event'] not in ('progress', 'steps', 'included', 'end')]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('corpora', nargs='+', type=pathlib.Path)
    parser.add_argument('--steps', action='store_true')
    parser.add_argument('--timeout', type=float, default=30)
    parser.add_argument('--settle', type=float, default=1, help='the share that both must finish in time')
    arguments = parser.parse_args()
    rows = [json.loads(line) for corpus in arguments.corpora for line in corpus.read_text().splitlines()]
    different = late = 0
    with tempfile.TemporaryDirectory() as folder, start_browser(pathlib.Path(folder)) as browser, \
            concurrent.futures.ThreadPoolExecutor(1) as beside:
        server, site = Server(state=folder), Site(SITE)
        try:
            browser.set_script_timeout(arguments.timeout + 30)
            Page(browser).open(site.address)
            for row in rows:
                uses = ['path' if arguments.steps else 'analyse'] + ['import'] * ('--recognize' in row.get('flags', []))
                for message in ({'use': use, 'text': row['input'], 'seconds': arguments.timeout} for use in uses):
                    native = beside.submit(natively, server, message)
                    ours, theirs = findings(json.loads(browser.execute_async_script(ASK, message))), findings(native.result())
                    if {'event': 'stopped'} in ours + theirs:
                        late += 1
                        print(f'{row["id"]}: out of time')
                    elif ours != theirs or not ours:
                        different += 1
                        first = next((pair for pair in zip(ours + [None], theirs + [None]) if pair[0] != pair[1]), '')
                        print(f'{row["id"]}: DIFFERENT', *(str(one)[:300] for one in first), sep='\n  ', flush=True)
        finally:
            server.stop()
            site.stop()
    print(f'{len(rows)} puzzles in the site and the server: {different} different, {late} out of time')
    return int(different > 0 or late > (1 - arguments.settle) * len(rows))


if __name__ == '__main__':
    sys.exit(main())

#!/usr/bin/python3
"""The site in Chromium: its download, its start, and its verdicts beside the native program and perhaps ISS.

Both solvers run in workers, and are timed from the page's request to the verdict, without any picture.
The native program is timed inside a running process, on one thread. A time-out counts as twice the limit.
"""
import argparse
import gzip
import json
import pathlib
import statistics
import subprocess
import tempfile
import time
import urllib.parse

from selenium import webdriver

import measure
import page

QUICK_SECONDS = 0.1  # where ISS is quicker, the puzzle is an everyday one; a quick run is the median of three
FIRST_VERDICT = """const done = arguments[0];
(function look() {
  const isThere = location.hash === '' && document.getElementById('verdict').dataset.state === 'unique';
  isThere ? done(performance.now() / 1000) : requestAnimationFrame(look);
})();"""
SATOKU = """const [text, seconds, cores, done] = arguments;
Object.defineProperty(navigator, 'hardwareConcurrency', {value: cores, configurable: true});
import('./site/request.js').then(async ({request}) => {
  const leave = new AbortController();
  const began = performance.now();
  let time = 2 * seconds;
  const verdict = () => (time = (performance.now() - began) / 1000, leave.abort());
  await request({use: 'analyse', text, seconds, isOutlined: true}, {verdict}, leave.signal);
  setTimeout(done, time > 0.2 ? 300 : 5, time);  // until the cancelled work has ended
});"""
ISS = """const [text, seconds, done] = arguments;
window.iss ||= new Worker('worker.mjs', {type: 'module'});
const giveUp = () => (iss.terminate(), window.iss = null, setTimeout(done, 2500, 2 * seconds));
const timer = setTimeout(giveUp, 1000 * seconds);
iss.onmessage = ({data}) => (clearTimeout(timer), done(data ? (performance.now() - began) / 1000 : null));
const began = performance.now();
iss.postMessage(text);"""


def first_verdict(address: str) -> float:
    """In a browser that has never seen the site."""
    link = address + '#text=' + urllib.parse.quote((measure.ROOT / 'docs/examples/cycle-killer.sudoku').read_text())
    with page.start_browser() as browser:
        time.sleep(3)  # until the browser itself has started
        browser.get(link)
        return float(browser.execute_async_script(FIRST_VERDICT))


def timings(browser: webdriver.Chrome, native: 'subprocess.Popen[str]', puzzle: measure.Puzzle,
            args: argparse.Namespace) -> dict[str, float]:
    def natively() -> float:
        assert native.stdin and native.stdout
        print(json.dumps(puzzle.text), file=native.stdin, flush=True)
        return float(native.stdout.readline())

    runners = {'site': lambda: browser.execute_async_script(SATOKU, puzzle.text, args.timeout, args.cores),
               'site, one worker': lambda: browser.execute_async_script(SATOKU, puzzle.text, args.timeout, 1),
               'native': natively}
    if args.iss:
        text = puzzle.record.get('iss_input', puzzle.text)
        runners = {'ISS': lambda: browser.execute_async_script(ISS, text, args.timeout), **runners}
    row: dict[str, float] = {}
    for name, run in runners.items():
        if name == 'native' and row['site, one worker'] > args.timeout:
            break  # it has no limit
        if (seconds := run()) is None:
            return {}
        row[name] = statistics.median(run() for _ in range(3)) if seconds < 2 * QUICK_SECONDS else seconds
    return row


def compared(rows: list[dict[str, float]], slower: str, faster: str) -> str:
    pairs = [(row[slower], row[faster]) for row in rows if slower in row and faster in row]
    if not pairs:
        return ''
    mean = statistics.geometric_mean(one / other for one, other in pairs)
    return f'{sum(one for one, _ in pairs) / sum(other for _, other in pairs):.2f}, {mean:.2f}'


def print_group(name: str, rows: list[dict[str, float]], limit: float) -> None:
    def summary(runner: str) -> str:
        times = [row[runner] for row in rows if runner in row] or [0]
        settled = sum(one <= limit for one in times)
        return f'{settled} in {sum(times):.1f} s, median {1000 * statistics.median(times):.1f} ms'
    if rows:
        print(f'| {len(rows)} {name}', summary('ISS'), summary('site'), compared(rows, 'ISS', 'site'),
              compared(rows, 'site, one worker', 'native'), sep=' | ', end=' |\n', flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('corpora', nargs='*', type=pathlib.Path, default=[measure.ROOT / 'benchmarks/puzzles.jsonl'])
    parser.add_argument('--iss', type=pathlib.Path, help='a checkout of ISS')
    parser.add_argument('--only', default='', help='regular expression for the names to run')
    parser.add_argument('--timeout', type=float, default=20, help='seconds for one puzzle (default 20)')
    parser.add_argument('--cores', type=int, default=2, help='for the racing workers (default 2)')
    parser.add_argument('--save', type=argparse.FileType('w'), help='write each timing as a JSON line')
    args = parser.parse_args()

    site = measure.ROOT / 'build-web/site'
    print(f'download: {sum(len(gzip.compress(file.read_bytes(), 6)) for file in site.iterdir()) / 1e6:.2f} MB')
    links = {'site': site, 'checkout': args.iss or site, 'worker.mjs': measure.ROOT / 'benchmarks/iss/worker.mjs'}
    with tempfile.TemporaryDirectory() as folder, page.hosted(folder) as address:
        for name, target in links.items():
            pathlib.Path(folder, name).symlink_to(target.resolve())
        print(f'first verdict: {statistics.median(first_verdict(address + "site/") for _ in range(5)):.2f} s')
        print('| puzzles | ISS | site | ISS / site: total, mean | one worker / native |\n|---|---|---|--:|--:|')
        with page.start_browser() as browser, subprocess.Popen(
                measure.ROOT / 'build/time_unique', stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as native:
            browser.get(address)
            for corpus in args.corpora:
                rows = []
                for puzzle in measure.read_puzzles([corpus], args.only):
                    rows += [row] if (row := timings(browser, native, puzzle, args)) else []
                    if args.save:
                        print(json.dumps({'id': puzzle.name, **row}), file=args.save, flush=True)
                is_everyday = [row.get('ISS', row['site']) <= QUICK_SECONDS for row in rows]
                for kind, wanted in ('everyday', True), ('others', False):
                    chosen = [row for row, everyday in zip(rows, is_everyday) if everyday == wanted]
                    print_group(f'{kind} of {corpus.stem}', chosen, args.timeout)


if __name__ == '__main__':
    main()

#!/usr/bin/python3
"""How soon the page answers an edit in Chromium, and what a thousand quick edits leave in the server.

An edit deletes the last line of a puzzle, or puts it back. The clock runs in the page, from the change to the frame
that shows the result, and includes the pause that the page leaves for more typing.
"""
import argparse
import contextlib
import json
import os
import pathlib
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

EVERYDAY_MS = 100
TIME_EDIT = """
const [text, done] = arguments;
const editor = document.querySelector('.CodeMirror').CodeMirror;
const began = performance.now();
editor.replaceRange(text, {line: 0, ch: 0}, {line: editor.lineCount(), ch: 0}, '+input');
let verdict = 0;
(function look() {
  const state = document.getElementById('verdict').dataset.state;
  const now = performance.now() - began;
  if (state !== 'checking' && !verdict) verdict = now;
  const isShown = document.getElementById('board').dataset.view !== 'clues';
  if ((verdict && isShown) || now > 10000) return done([state, verdict || now, now]);
  requestAnimationFrame(look);
})();"""
QUICK_EDITS = """
const [text, done] = arguments;
const editor = document.querySelector('.CodeMirror').CodeMirror;
let left = 1000;
(function edit() {
  editor.setValue(left > 1 ? `${text}\\n# ${left}` : 'size: 4');
  --left > 0 ? setTimeout(edit, 15) : done();
})();"""


def everyday_texts(satoku: str, corpora: list[pathlib.Path]) -> list[str]:
    rows = [json.loads(line) for corpus in corpora for line in corpus.read_text().splitlines()]
    inputs = [row['input'] for row in rows if row.get('iss_ms', 0) < EVERYDAY_MS and row.get('verdict') != 'none']
    texts = [subprocess.run([satoku, 'convert', '-'], input=one, capture_output=True, text=True).stdout
             for one in inputs]
    return [text for text in texts if re.search(r'^size: 9$', text, re.MULTILINE)]


def without_last_clue(text: str) -> str:
    head, _, last = text.rstrip().rpartition('\n')
    if last == 'end':
        return text[:max(text.rfind('\nany-of'), text.rfind('\nall-of'))]
    return head if re.search('[a-z]', last) else re.sub(r'\d(?=[^\d]*$)', '.', text)


def start_browser() -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    for flag in ['headless', 'disable-gpu', 'disable-background-networking', 'disable-component-update',
                 'disable-sync', 'no-first-run', 'window-size=1280,900'] + ['no-sandbox'] * (os.geteuid() == 0):
        options.add_argument('--' + flag)  # type: ignore[no-untyped-call]
    browser = webdriver.Chrome(service=Service(shutil.which('chromedriver') or 'chromedriver'), options=options)
    browser.set_script_timeout(120)
    return browser


@contextlib.contextmanager
def hosted(folder: str | pathlib.Path) -> Iterator[str]:
    command = [sys.executable, '-u', '-m', 'http.server', '0', '--bind', '127.0.0.1', '--directory', str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield re.findall(r'http://[^)]*', server.stdout.readline())[0]
        finally:
            server.terminate()


def footprint(pid: int) -> str:
    time.sleep(2)
    status = dict(line.split(':\t') for line in pathlib.Path(f'/proc/{pid}/status').read_text().splitlines())
    workers = pathlib.Path(f'/proc/{pid}/task/{pid}/children').read_text().split()
    return f"{status['VmRSS'].strip()}, {status['Threads']} threads, {len(workers)} workers"


def timed_edits(browser: webdriver.Chrome, texts: list[str]) -> list[tuple[str, float, float]]:
    return [browser.execute_async_script(TIME_EDIT, version)
            for text in texts for version in (without_last_clue(text), text)]


def with_server(satoku: str, texts: list[str]) -> list[tuple[str, float, float]]:
    with subprocess.Popen([satoku, 'serve', '--port', '0', '--no-browser'], stdout=subprocess.PIPE,
                          text=True) as server, start_browser() as browser:
        try:
            assert server.stdout
            browser.get(server.stdout.readline())
            print('at the start:', footprint(server.pid))
            browser.execute_async_script(QUICK_EDITS, texts[0])
            print('after 1,000 quick edits:', footprint(server.pid))
            return timed_edits(browser, texts)
        finally:
            server.terminate()


def with_site(folder: str, texts: list[str]) -> list[tuple[str, float, float]]:
    with hosted(folder) as address, start_browser() as browser:
        browser.get(address)
        return timed_edits(browser, texts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('satoku')
    parser.add_argument('corpora', nargs='*', type=pathlib.Path,
                        default=[pathlib.Path(__file__).with_name('puzzles.jsonl')])
    parser.add_argument('--site', help='time the site in this folder, and not the server')
    arguments = parser.parse_args()
    texts = everyday_texts(arguments.satoku, arguments.corpora)
    runs = with_site(arguments.site, texts) if arguments.site else with_server(arguments.satoku, texts)
    print(len(texts), 'puzzles')
    print('| after the edit | edits | verdict | candidates, or the one solution |\n|---|---|---|---|')
    for state in sorted({run[0] for run in runs}):
        times = [run[1:] for run in runs if run[0] == state]
        verdict, candidates = (statistics.median(column) for column in zip(*times))
        print(f'| {state} | {len(times)} | {verdict:.0f} ms | {candidates:.0f} ms |')


if __name__ == '__main__':
    main()

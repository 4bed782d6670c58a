"""Drives the page: from `satoku serve`, or from the site in the folder SATOKU_SITE."""
import contextlib
import http.client
import json
import os
import pathlib
import re
import signal
import subprocess
import tempfile
import time
import unittest
import urllib.parse

from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from browsers import IN_CHROMIUM, start_browser
from hosting import ASK, Site

SATOKU = os.environ.get('SATOKU', 'build/satoku')
SITE = os.environ.get('SATOKU_SITE')
EXAMPLES = pathlib.Path(__file__).resolve().parents[2] / 'docs' / 'examples'

# Seventeen pigeons in sixteen holes, in words that hide it from presolve.
ENDLESS = ('size: 4\nhelper p[17,16] in 0..1\n'
           'require all(any(p[i, j] for j in 1..16) for i in 1..17)\n'
           'require all(not (p[i, j] and p[k, j]) or r1c1 + r1c2 + r2c1 + r2c2 != 10 + 0 * p[i, j]\n'
           '  for j in 1..16 for i in 1..17 for k in 1..17 if i < k)\n')
WATCH_WORKERS = """window.busy = new Set();
const {postMessage, terminate} = Worker.prototype;
Worker.prototype.postMessage = function(order) {
  if (order.message) busy.add(Object.assign(this, {order}));
  this.addEventListener('message', ({data}) => data.startsWith('{"event":"end"') && busy.delete(this));
  postMessage.call(this, order);
};
Worker.prototype.terminate = function() { busy.delete(this); terminate.call(this); };"""

needs_server = unittest.skipIf(SITE, 'the site has no server')


def satoku(*words, text=None):
    return subprocess.run([SATOKU, *map(str, words)], input=text, capture_output=True, text=True)


def eventually(probe, seconds=30):
    """What the probe gives, once that is true."""
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f'never true: line {probe.__code__.co_firstlineno} of {probe.__code__.co_filename}')
        time.sleep(0.02)
    return found


class Server:
    """It keeps drafts under `state`, and never in the real home folder. With an `env`, it opens a browser."""

    def __init__(self, *words, state, port=0, env=None):
        browser = [] if env else ['--no-browser']
        env = {**os.environ, 'XDG_STATE_HOME': str(state), **(env or {})}
        self.process = subprocess.Popen([SATOKU, 'serve', *map(str, words), '--port', str(port), *browser],
                                        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=env)
        self.address = self.process.stdout.readline().strip()
        self.port = urllib.parse.urlparse(self.address).port
        self.path = urllib.parse.urlparse(self.address).path

    def stop(self):
        self.process.terminate()
        self.process.stdout.close()
        return self.process.wait(30)

    @contextlib.contextmanager
    def paused(self):
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def workers(self):
        return pathlib.Path(f'/proc/{self.process.pid}/task/{self.process.pid}/children').read_text().split()

    def send(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection('127.0.0.1', self.port, timeout=60)
        connection.request(method, path, body, headers or {})
        return connection.getresponse()

    def begin(self, **message):
        return self.send('POST', self.path + 'ask', json.dumps(message))

    def ask(self, **message):
        return events_of(self.begin(**message))


def events_of(response):
    """The last event of each kind."""
    with response:
        return {event['event']: event for event in (json.loads(line) for line in response if line.strip())}


class Page:
    """What a setter does, with real mouse and key events. A cell is (row, column)."""

    def __init__(self, browser):
        self.browser = browser

    def open(self, address):
        self.browser.get(address)
        self.browser.execute_script(
            'window.failures = []; for (const kind of ["error", "unhandledrejection"])'
            'addEventListener(kind, (event) => failures.push(`${event.message || event.reason}`))')
        self.browser.execute_script(WATCH_WORKERS)
        eventually(lambda: self.all('#examples button'))  # they come with the rules, perhaps after the verdict
        self.settled()

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def words(self, selector):
        return self.browser.execute_script(
            'return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent).join(" ")', selector)

    def shows(self, selector, words):
        try:
            eventually(lambda: words in self.words(selector))
        except AssertionError:
            raise AssertionError(f'{selector} has {self.words(selector)!r}, and not {words!r}') from None

    def press(self, label):
        path = f'//button[normalize-space()="{label}"]'
        eventually(lambda: [one for one in self.browser.find_elements(By.XPATH, path)
                            if one.is_displayed() and one.is_enabled()])[-1].click()

    def keys(self, *keys, holding=None):
        actions = ActionChains(self.browser, duration=0)
        if holding:
            actions.key_down(holding).send_keys(*keys).key_up(holding).perform()
        else:
            actions.send_keys(*keys).perform()

    @property
    def text(self):
        return self.browser.execute_script('return document.querySelector(".CodeMirror").CodeMirror.getValue()')

    def set_text(self, text):
        self.browser.execute_script('document.querySelector(".CodeMirror").CodeMirror.setValue(arguments[0])', text)

    def has_text(self, words):
        try:
            eventually(lambda: words in self.text)
        except AssertionError:
            raise AssertionError(f'the text is {self.text!r}, without {words!r}') from None
        self.settled()

    def go_to_text(self):
        if not self.find('.CodeMirror').is_displayed():
            self.find('#show-text').click()
        self.find('.CodeMirror').click()

    def type_at_end(self, *keys):
        self.go_to_text()
        self.keys(Keys.END, holding=Keys.CONTROL)
        self.keys(*keys)

    def settled(self):
        """The verdict, once there is one."""
        def state():
            return self.find('#verdict').get_attribute('data-state')
        eventually(lambda: state() not in (None, 'checking'))
        return state()

    def view(self, name):
        eventually(lambda: self.find('#board').get_attribute('data-view') == name)

    def idle(self):
        """Until all strokes and keys have had their turn."""
        eventually(lambda: not self.all('[aria-busy]'))

    def at_rest(self):
        """Until no search is running."""
        eventually(lambda: self.browser.execute_async_script(
            'import(new URL("runs.js", location.href)).then(({running}) => arguments[0](running.size === 0))'))

    def events(self, message, last=()):
        """An answer, asked for as the page does, up to a view or a verdict that is named in `last`."""
        return json.loads(self.browser.execute_async_script(ASK, message, list(last)))

    def ask(self, **message):
        return {event['event']: event for event in self.events(message)}

    def choose(self, *files, field='#chosen-file'):
        self.find(field).send_keys('\n'.join(map(str, files)))

    def points_of(self, cells):
        return [(round(x), round(y)) for x, y in self.browser.execute_script(
            'const toScreen = document.getElementById("board").getScreenCTM();'
            'return arguments[0].map(([row, column]) => new DOMPoint(64 * column - 32, 64 * row - 32))'
            '.map((point) => point.matrixTransform(toScreen)).map(({x, y}) => [x, y])', cells)]

    def drag(self, *cells, holding=None, by='mouse', lets_go=True):
        actions = ActionBuilder(self.browser, mouse=PointerInput(by, by), duration=0)
        first, *rest = self.points_of(cells)
        actions.pointer_action.move_to_location(*first).pointer_down()
        for point in rest:
            actions.pointer_action.move_to_location(*point)
        if lets_go:
            actions.pointer_action.pointer_up()
        if holding:
            ActionChains(self.browser, duration=0).key_down(holding).perform()
        actions.perform()
        if holding:
            ActionChains(self.browser, duration=0).key_up(holding).perform()

    def drafts(self):
        """The starts of the texts that Open… lists."""
        self.press('Open…')
        texts = self.browser.execute_script('return [...document.querySelectorAll("#drafts button")].map(b => b.title)')
        self.keys(Keys.ESCAPE)
        return texts

    def pick(self, rule):
        """By its search, with the keys."""
        self.find('#tool-search').click()
        self.keys(rule, Keys.ENTER)
        self.idle()

    def take(self, name):
        """By its button."""
        eventually(lambda: self.all(f'#palette [name="{name}"]'))
        self.idle()
        tool = self.find(f'#palette [name="{name}"]')
        self.browser.execute_script('arguments[0].scrollIntoView({block: "nearest"})', tool)  # WebKit's driver may not
        tool.click()
        self.idle()

    def pad(self, digits):
        for digit in digits:
            self.browser.find_element(By.XPATH, f'//*[@id="pad"]/button[.="{digit}"]').click()


class PageTest(unittest.TestCase):
    """Each test has a folder, `self.file` open in the page, and no drafts. A script error fails it."""

    @classmethod
    def setUpClass(cls):
        cls.downloads = pathlib.Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.browser = start_browser(cls.downloads)
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / 'mine.sudoku'
        self.state = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.page = Page(self.browser)

    def serve(self, text=None, port=0):
        if text is not None:
            self.file.write_text(text)
        self.server = Site(SITE, port) if SITE else Server(self.file, state=self.state, port=port)
        self.addCleanup(self.server.stop)
        self.page.open(self.server.address)
        if SITE and text is not None:
            self.page.choose(self.file, *(path for path in self.folder.glob('*.sudoku') if path != self.file))
            self.page.shows('#file-name', self.file.name)
            self.page.settled()
        return self.page

    def save(self, by):
        """Until `self.file` has the text. No driver can work a file dialog, so the site has to download it."""
        self.browser.execute_script('window.showSaveFilePicker = undefined')
        by()
        if SITE:
            self.downloaded(eventually(lambda: next(self.downloads.glob('*.sudoku'), None)).name).rename(self.file)
        else:
            self.page.shows('#file-state', '✓ saved')

    def busy_workers(self):
        return self.browser.execute_script('return busy.size') if SITE else len(self.server.workers())

    def tearDown(self):
        messages = self.browser.execute_script(
            'localStorage.clear(); sessionStorage.clear(); return window.failures || []')
        self.browser.get('about:blank')
        messages += [entry['message'] for entry in self.browser.get_log('browser')] if IN_CHROMIUM else []
        self.assertEqual([message for message in messages if not re.search('net::ERR_|/favicon.ico', message)], [])

    def downloaded(self, name):
        path = self.downloads / name
        eventually(lambda: path.exists() and path.stat().st_size > 0)
        return path.rename(self.folder / name)

"""What only the site does, in place of the server."""
import pathlib
import shutil
import unittest
import urllib.parse

from selenium.webdriver.common.keys import Keys

from browsers import BROWSER, IN_CHROMIUM
from harness import ENDLESS, SITE, PageTest, eventually, satoku
from hosting import PATH, Site
from test_drafts import FILL

UNIQUE = 'title: A + B, 100% café\n1234\n3412\n2341\n412.\n'
KEPT = """const done = arguments[0];
navigator.serviceWorker.ready.then(({active}) => active.state === 'activated' ? caches.keys() : []).then(done);"""
PICKERS = """window.disk = {text: arguments[0], time: 1, asked: 0};
const handle = {
  getFile: async () => new File([disk.text], 'mine.sudoku', {lastModified: disk.time}),
  createWritable: async () => ({write: async (text) => disk.text = text, close: async () => ++disk.time}),
};
window.showOpenFilePicker = async () => [handle];
window.showSaveFilePicker = async () => (++disk.asked, handle);"""
FIRST_RACER_HANGS = """const send = postMessage;
let hangs = false;
addEventListener('message', ({data}) => hangs = data.racer === 0 && data.message.text?.endsWith('slow'));
self.postMessage = (text) => {
  send(text);
  while (hangs && text.includes('"view":"clues"'));
};"""


class Folder(unittest.TestCase):
    def test_it_has_the_notices_of_its_libraries(self):
        notices = pathlib.Path(SITE, 'notices.txt').read_text()
        for words in ('Armin Biere', 'Mate Soos', 'Eclipse Public License', 'Marijn Haverbeke', 'Emscripten authors',
                      'Tuukka Korhonen'):
            self.assertIn(words, notices)

    def test_it_names_no_folder_of_its_builder(self):
        for file in pathlib.Path(SITE).iterdir():
            self.assertFalse(bytes(pathlib.Path(SITE).resolve().parent) in file.read_bytes(), file.name)


class Hosting(PageTest):
    def host_a_copy(self, before_engine=''):
        copy = shutil.copytree(SITE, self.folder / 'site')
        (copy / 'engine.js').write_text(before_engine + (copy / 'engine.js').read_text())
        self.server = Site(copy)
        self.addCleanup(self.server.stop)
        self.page.open(self.server.address)
        return copy

    def test_it_asks_only_for_its_files_and_then_works_offline(self):
        page = self.serve(UNIQUE)
        eventually(lambda: self.browser.execute_async_script(KEPT))
        self.server.stop()
        files = {f'GET {PATH}{name}' for name in ['', *(path.name for path in self.server.folder.iterdir())]}
        self.assertEqual(set(self.server.requests) - {'GET /favicon.ico'}, files)
        page.open(self.server.address)
        self.assertEqual((page.text, page.settled()), (UNIQUE, 'unique'))
        page.set_text('size: 6\n')
        page.shows('#verdict', 'Several solutions')

    @unittest.skipIf(BROWSER == 'firefox', 'under its driver, files may load scripts')
    def test_opened_as_a_file_it_asks_for_a_server(self):
        self.assertEqual(self.serve().all('#unstarted'), [])
        self.browser.get(pathlib.Path(SITE, 'index.html').resolve().as_uri())
        eventually(lambda: self.page.find('#unstarted').is_displayed())
        if IN_CHROMIUM:
            self.browser.get_log('browser')  # of the scripts that it refused

    def test_a_new_version_takes_the_place_of_the_old(self):
        copy = self.host_a_copy()
        [old] = eventually(lambda: self.browser.execute_async_script(KEPT))
        for name, before, after in ('index.html', 'A blank grid<', 'Newer<'), ('offline.js', old.split()[-1], 'next'):
            (copy / name).write_text((copy / name).read_text().replace(before, after))
        self.browser.execute_script('navigator.serviceWorker.ready.then((kept) => kept.update())')
        eventually(lambda: [name.split()[-1] for name in self.browser.execute_async_script(KEPT)] == ['next'])
        self.page.open(self.server.address)
        self.page.shows('h3', 'Newer')

    def test_running_out_of_memory_ends_only_that_run(self):
        self.host_a_copy("""const {grow} = WebAssembly.Memory.prototype;
            WebAssembly.Memory.prototype.grow = function(pages) {
              return grow.call(this, this.buffer.byteLength > 48 << 20 ? 1 << 17 : pages);
            };""")
        self.page.set_text('size: 25\nanti-knight\n' + ''.join(f'cage 130 r{n}c1-r{n}c10\n' for n in range(1, 26)))
        self.page.shows('#answer', 'ran out of memory')
        self.page.set_text(UNIQUE)
        self.assertEqual(self.page.settled(), 'unique')

    def test_solvers_race_until_they_are_stopped(self):
        page = self.serve()
        self.browser.execute_script('Object.defineProperty(navigator, "hardwareConcurrency", {value: 3})')
        page.set_text(ENDLESS)
        eventually(lambda: self.browser.execute_script('return [...busy].map(({order}) => order.racer)') == [0, 1, 2])
        page.press('Stop')
        self.assertEqual(page.settled(), 'unknown')
        eventually(lambda: not self.busy_workers())

    def test_a_rival_that_wins_gives_the_whole_answer(self):
        self.host_a_copy(FIRST_RACER_HANGS)
        self.browser.execute_script('Object.defineProperty(navigator, "hardwareConcurrency", {value: 2})')
        self.page.set_text('1234\n3412\n....\n....\n# slow')
        self.page.shows('#verdict', 'No single given')
        self.page.view('candidates')
        eventually(lambda: not self.busy_workers())


class Address(PageTest):
    def test_it_replaces_no_work_and_opens_once(self):
        page = self.serve('size: 4\n# mine')
        self.browser.get('about:blank')
        page.open(self.server.address + '#text=' + urllib.parse.quote(UNIQUE, safe='+'))
        page.has_text(UNIQUE)
        self.assertEqual((page.settled(), self.browser.current_url), ('unique', self.server.address))
        page.type_at_end('# tested')
        page.open(self.server.address)
        self.assertEqual(page.text, UNIQUE + '# tested')
        self.assertIn('size: 4\n# mine', page.drafts())

        trap = '<img src=x onerror=alert(1)>'
        self.browser.get(self.server.address + '#text=' + urllib.parse.quote(f'title: {trap}\nsize: 4'))
        page.has_text(trap)
        self.assertEqual(page.all('main img'), [])
        page.press('Undo')
        self.assertEqual(page.text, UNIQUE + '# tested')

    def test_share_packs_the_text_with_what_it_includes(self):
        def share():
            page.press('Publish…')
            page.press('Share')
            link = eventually(lambda: page.all('#link'))[0].get_attribute('value')
            page.keys(Keys.ESCAPE)
            return link
        (self.folder / 'rule.sudoku').write_text('require r1c1 == r1c2\n')
        page = self.serve('size: 4\ninclude "rule.sudoku"\n')
        whole = share()
        self.assertIn('"verdict":"none"', satoku('unique', whole, '--json').stdout.replace(' ', ''))
        page.set_text(UNIQUE + 'half a li')
        link = share()
        self.server = Site(SITE)
        self.addCleanup(self.server.stop)
        page.open(self.server.address + link[link.index('#'):-20])
        page.shows('#activity', 'cut off')
        self.browser.get(self.server.address + link[link.index('#'):])
        page.has_text(UNIQUE + 'half a li')


class Files(PageTest):
    def test_an_included_file_is_asked_for_kept_and_renewed(self):
        text = 'size: 4\ninclude "lib/rule.sudoku"\n'
        page = self.serve(text)
        page.shows('#verdict', 'choose it with Open')
        rule = self.folder / 'rule.sudoku'
        for condition, verdict in ('== 1', 'Several solutions'), ('== r1c2', 'No solution'):
            rule.write_text(f'require r1c1 {condition}\n')
            page.choose(rule)
            page.shows('#verdict', verdict)
        page.open(self.server.address)
        self.assertEqual((page.text, page.settled()), (text, 'none'))
        page.shows('#findings', 'Includes rule.sudoku as saved on')
        rule.write_text('require r1c1 == 2\n')
        page.choose(self.file, rule)
        page.shows('#verdict', 'Several solutions')

        first = self.browser.current_window_handle
        self.browser.switch_to.new_window('tab')
        page.open(self.server.address)
        rule.write_text('require r1c1 == r2c1\n')
        page.choose(rule)
        page.press('Open it instead')
        page.has_text('r2c1')
        self.browser.close()
        self.browser.switch_to.window(first)
        page.shows('#verdict', 'No solution')
        page.set_text(text + 'include "other/rule.sudoku"')
        page.shows('#verdict', 'from another folder too')

    def test_a_chosen_file_is_saved_in_place_unless_it_has_changed(self):
        def disk(key):
            return self.browser.execute_script('return disk[arguments[0]]', key)
        page = self.serve()
        self.browser.execute_script(PICKERS, '\ufeffsize: 4\r\n')
        page.press('Open…')
        page.press('Choose a file…')
        page.shows('#file', 'mine.sudoku ✓ saved')
        page.type_at_end('# a')
        page.shows('#file-state', 'not saved')
        page.press('Save')
        page.shows('#file-state', '✓ saved')
        self.assertEqual((disk('text'), disk('asked')), ('\ufeffsize: 4\r\n# a', 0))

        self.browser.execute_script('++disk.time')
        page.press('Save')
        page.shows('#banners', 'mine.sudoku has changed on disk')
        page.press('Save as…')
        eventually(lambda: disk('asked') == 1 and disk('time') == 4)
        page.press('New')
        page.shows('#file-name', 'No file')
        page.press('Open…')
        self.assertRegex(page.words('#drafts button'), '^size: 4')  # with no ●
        page.keys(Keys.ESCAPE)
        page.press('Undo')
        page.open(self.server.address)
        page.shows('#file-name', 'mine.sudoku')

    def test_drafts_outlive_a_full_browser_and_go_when_discarded(self):
        page = self.serve()
        self.browser.execute_script('localStorage.clear();' + FILL)
        page.set_text('size: 4\n# mine')
        eventually(lambda: '# mine' in str(page.ask(use='drafts')))
        self.browser.execute_script('localStorage.clear()')
        self.assertEqual(page.words('#banners'), '')
        page.open(self.server.address)
        self.assertEqual(page.text, 'size: 4\n# mine')
        page.press('New')
        page.press('Open…')
        page.find('#discarding').click()
        page.find('#drafts button').click()
        self.browser.switch_to.alert.accept()
        page.shows('#drafts', 'None yet')
        self.assertNotIn('# mine', str(page.ask(use='drafts')))

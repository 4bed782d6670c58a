"""The ways in and out, and that no work is lost."""
import pathlib
import subprocess

from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from browsers import IN_CHROMIUM
from harness import EXAMPLES, PageTest, Server, eventually, needs_server, satoku

UNIQUE = 'title: Small\n1234\n3412\n2341\n41..\nthermo r4c2 r4c3\n'
DROP = """const dataTransfer = new DataTransfer();
dataTransfer.items.add(new File([new Uint8Array(arguments[0])], 'dropped.txt'));
document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));"""
PASTE = """const clipboardData = new DataTransfer();
clipboardData.setData('text', arguments[0]);
const event = new Event('paste', {bubbles: true, cancelable: true});
document.activeElement.dispatchEvent(Object.assign(event, {clipboardData}));"""


class InAndOut(PageTest):
    def test_the_examples_start_with_the_founding_rules(self):
        page = self.serve()
        page.press('Open…')
        self.assertEqual([chip.get_property('innerText') for chip in page.all('#examples button')[:2]],
                         ['Cycle Killer', 'Psycho Look-and-Say'])
        page.press('Cycle Killer')
        page.has_text((EXAMPLES / 'cycle-killer.sudoku').read_text())
        self.assertEqual(page.settled(), 'unique')

    @needs_server
    def test_the_browser_is_led_to_the_page_by_a_private_file(self):
        opener = self.folder / 'xdg-open'
        opener.write_text(f'#!/bin/sh\necho "$@" > {self.folder}/opened\n')
        opener.chmod(0o755)
        server = Server(state=self.state, env={'PATH': str(self.folder), 'TMPDIR': str(self.folder)})
        self.addCleanup(server.stop)
        opened = self.folder / 'opened'
        leader = pathlib.Path(eventually(lambda: opened.exists() and opened.read_text().strip()))
        self.assertNotIn(server.path.strip('/'), str(leader))
        self.assertEqual([path.stat().st_mode & 0o777 for path in (leader.parent, leader)], [0o700, 0o600])
        self.browser.get(leader.as_uri())
        eventually(lambda: self.browser.current_url == server.address)
        self.page.shows('#file-name', 'No file')
        server.stop()
        self.assertFalse(leader.parent.exists())

    def test_a_pasted_link_and_a_dropped_file(self):
        page = self.serve()
        page.type_at_end()
        self.browser.execute_script(PASTE, satoku('convert', '-', '--to', 'sudokupad', text=UNIQUE).stdout)
        page.press('Open the draft')
        page.has_text('thermo r4c2 r4c3')
        self.browser.execute_script(DROP, list('title: Café\r\nsize: 6\r\n'.encode('utf-16')))
        page.has_text('title: Café\nsize: 6\n')

    def test_a_long_address_can_go_into_a_comment(self):
        page = self.serve('size: 4\n')
        page.type_at_end('# from ')
        self.browser.execute_script(PASTE, 'https://example.org/' + 'a' * 200)
        page.has_text('# from https://example.org/aaa')

    @needs_server
    def test_a_stray_paste_or_save_replaces_nothing_unasked(self):
        page = self.serve('size: 4\n')
        page.drag((1, 1))
        self.browser.execute_script(PASTE, 'size: 6')
        self.assertEqual(page.text, 'size: 4\n')
        page.press('Open')
        page.has_text('size: 6')
        page.press('Save')
        self.browser.switch_to.alert.dismiss()
        self.assertEqual(self.file.read_text(), 'size: 4\n')
        page.press('Save')
        self.browser.switch_to.alert.accept()
        eventually(lambda: self.file.read_text() == 'size: 6')

    def test_guesses_are_accepted_or_rejected(self):
        page = self.serve()
        page.press('Open…')
        page.find('#chosen-file').send_keys(str(EXAMPLES / 'prime-lines.json'))
        page.shows('#import-lists', 'Thermo from grey thermometers: 3 clues')
        page.shows('#import-lists', 'Neighbours on a red line sum to a prime.')
        page.find('#import-lists input').click()
        page.shows('#import-lists li', '3 grey thermometers')
        page.press('Open the draft')
        page.has_text('define grey_thermometer(cells)')
        self.assertNotIn('\nthermo ', page.text)
        page.shows('#verdict', 'Incomplete')
        page.shows('#verdict', 'Still open: the rule grey_thermometer')

    def test_an_import_mends_no_broken_puzzle(self):
        page = self.serve()
        page.press('Open…')
        link = self.folder / 'link.json'
        link.write_text('{"size":2,"grid":[[{},{}],[{},{}]],"solution":[1,2,2,1],'
                        '"killercage":[{"cells":["R1C1","R1C2"],"value":"4"}]}')
        page.find('#chosen-file').send_keys(str(link))
        page.shows('#import-lists', 'Nothing had to be guessed')
        page.press('Open the draft')
        page.shows('#verdict', 'No solution')

    def test_generating_places_the_setters_rule(self):
        page = self.serve('size: 4\ndefine gap(a, b) = abs(a - b) == 2  # mine\ndraw gap as edge\ngap r1c1 r1c2\n')
        page.press('Generate…')
        page.find('#generate-search').send_keys('psycho')
        self.assertEqual([box.get_attribute('name') for box in page.all('#generate-rules :checked')], ['gap'])
        page.find('#generate-search').send_keys(Keys.BACKSPACE * 6, 'thermom')
        page.find('#generate-rules [name=thermo]').click()
        Select(page.find('#generate-difficulty')).select_by_visible_text('easy')
        page.find('#generate-keep').click()
        page.find('#generate-start').click()
        page.has_text('Generated')
        self.assertEqual(page.settled(), 'unique')
        self.assertIn('# mine', page.text)

    def test_an_edit_does_not_end_generating_and_is_not_lost(self):
        page = self.serve('size: 9\n')
        page.press('Generate…')
        page.find('#generate-rules [name=cage]').click()
        self.browser.execute_script(  # at once, since generating is quick
            'document.getElementById("generate-start").click();'
            'document.querySelector(".CodeMirror").CodeMirror.setValue("size: 9\\n# meanwhile")')
        page.shows('#banners', 'lacks the changes that you made meanwhile')
        self.assertEqual(page.text, 'size: 9\n# meanwhile')
        page.press('Open it')
        page.has_text('Generated')

    def test_exports_are_those_of_the_command_line(self):
        (self.folder / 'rule.sudoku').write_text('require r1c1 < r1c2\n')
        text = UNIQUE + 'include "rule.sudoku"\n'
        page = self.serve(text)
        page.press('Publish…')
        for label, name, command in (('SVG', 'mine.svg', 'render'), ('DIMACS', 'mine.cnf', 'dimacs')):
            page.press(label)
            self.assertEqual(self.downloaded(name).read_text(), satoku(command, self.file).stdout)
        page.press('PNG')
        self.assertTrue(self.downloaded('mine.png').read_bytes().startswith(b'\x89PNG'))
        page.press('Certificate')
        subprocess.run(['tar', '-xf', self.downloaded('mine-certificate.tar')], cwd=self.folder, check=True)
        (self.folder / 'rule.sudoku').unlink()
        self.assertEqual(satoku('verify', self.folder / 'certified.sudoku', self.folder / 'certificate').returncode, 0)
        page.press('Text')
        self.assertEqual(self.downloaded('mine.sudoku').read_text(), text)

    def test_certificates_are_verified_wherever_they_were_made(self):
        text = (EXAMPLES / 'psycho-look-and-say.sudoku').read_text()
        page = self.serve(text)
        page.press('Publish…')
        page.press('Certificate')
        archive = self.downloaded('mine-certificate.tar')
        satoku('unique', self.file, '--proof', self.folder / 'proof')
        subprocess.run(['cadical', '-q', 'formula.cnf', 'proof.drat'], cwd=self.folder / 'proof', capture_output=True)
        self.assertFalse((self.folder / 'proof' / 'proof.drat').read_bytes().isascii())
        page.choose(*(self.folder / 'proof').iterdir(), field='#chosen-certificate')
        page.shows('#export-result', '✓ Verified: this is the only solution.')
        page.set_text(text + 'require r1c1 != r2c2 or r1c2 != r2c2\n')
        page.choose(*(self.folder / 'proof').iterdir(), field='#chosen-certificate')
        page.shows('#export-result', '✕ Rejected at the formula')
        page.choose(archive)
        page.shows('#export-result', 'the only solution. It came with its puzzle')
        self.assertEqual(page.text, text)

    def test_a_puzzles_text_stays_text(self):
        trap = '<img src=x onerror=alert(1)></text><script>alert(1)</script>'
        page = self.serve(f'title: {trap}\nsize: 4\ndefine f(c) = c > 1\nf r1c1\n'
                          f'draw f as cell label "<b>x</b>" says "{trap}"\n')
        page.shows('#legend', trap)
        page.shows('#scene', '<b>x</b>')
        page.drag((1, 1))
        page.shows('#card-help', trap)
        page.go_to_text()
        page.set_text(f'include "{trap}"')
        page.shows('.note-error', trap)
        self.assertEqual(page.all('main img, main script, main b, dialog img'), [])

        self.browser.execute_script('document.body.append(Object.assign(document.createElement("script"), '
                                    '{textContent: "document.title = 1"}))')
        self.assertNotEqual(self.browser.title, '1')
        if IN_CHROMIUM:  # the others have no log to read
            self.assertIn('Content Security Policy', self.browser.get_log('browser')[0]['message'])


@needs_server
class Keeping(PageTest):
    def test_work_outlives_a_reload_a_closed_tab_and_the_server(self):
        page = self.serve('size: 4\n')
        page.type_at_end('# a')
        page.open(self.server.address)
        self.assertEqual(page.text, 'size: 4\n# a')

        page.type_at_end('b')
        self.server.stop()
        page.shows('#banners', 'The server has gone')
        page.keys('c')
        self.assertEqual(page.settled(), 'unknown')
        old = self.browser.current_window_handle
        self.browser.switch_to.new_window('tab')
        new = self.browser.current_window_handle
        self.browser.switch_to.window(old)
        self.browser.close()
        self.browser.switch_to.window(new)
        self.serve(port=self.server.port)
        self.assertEqual(page.text, 'size: 4\n# abc')
        page.shows('#file-state', 'not saved')
        self.assertEqual(self.file.read_text(), 'size: 4\n')

    def test_it_follows_the_file_and_asks_when_both_changed(self):
        page = self.serve('size: 4\n')
        self.file.write_text('size: 6\n')
        page.has_text('size: 6')
        page.type_at_end('# mine')
        self.file.write_text('size: 8\n')
        page.shows('#banners', 'has changed on disk, and so has the text')
        page.keys('s', holding=Keys.CONTROL)
        page.shows('#activity', 'has changed on disk')
        self.assertEqual(self.file.read_text(), 'size: 8\n')
        page.press('Keep my text')
        page.press('Save')
        eventually(lambda: self.file.read_text() == 'size: 6\n# mine')

        page.type_at_end(' too')
        self.file.write_text('size: 5\n')
        page.press('Load the file')
        page.has_text('size: 5')
        page.press('Open…')
        page.find('#drafts button').click()
        page.has_text('# mine too')

    def test_revert_goes_back_to_the_saved_file_even_after_a_reload(self):
        page = self.serve('size: 4\n')
        page.set_text('size: 4\n# worse')
        page.open(self.server.address)
        page.press('Revert')
        self.assertEqual(page.text, 'size: 4\n')
        page.shows('#file-state', '✓ saved')
        page.press('Undo')
        page.has_text('# worse')

    def test_a_file_that_goes_away_and_comes_back_is_no_conflict(self):
        page = self.serve('size: 4\n')
        for text, now in (('size: 4\n', 'size: 6\n'), ('size: 6\n# mine', 'size: 6\n')):
            page.set_text(text)
            self.file.unlink()
            eventually(lambda: 'not saved' in page.words('#file-state') and not page.find('#revert').is_displayed())
            self.file.write_text(now)
            eventually(lambda: page.text == now or page.find('#revert').is_displayed())
            self.assertEqual(page.words('#banners'), '')
        self.assertEqual(page.text, 'size: 6\n# mine')

    def test_a_server_that_is_suspended_is_noticed(self):
        page = self.serve('size: 4\n')
        with self.server.paused():
            page.set_text('size: 6\n')
            self.assertEqual(page.settled(), 'unknown')
            page.shows('#banners', 'is stuck')
        page.shows('#verdict', 'Several solutions')

    def test_it_follows_an_included_file(self):
        (self.folder / 'rule.sudoku').write_text('require r1c1 == 1\n')
        page = self.serve('size: 4\ninclude "rule.sudoku"\n')
        self.assertEqual(page.settled(), 'multiple')
        (self.folder / 'rule.sudoku').write_text('require r1c1 == r1c2\n')
        page.shows('#verdict', 'No solution')

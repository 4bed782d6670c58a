"""Unsaved work is never dropped, and never saved over another puzzle unasked."""
import json
import shlex

from selenium.webdriver.common.keys import Keys

from harness import PageTest, eventually, needs_server

FILL = """for (let size = 1 << 22, count = 0; size > 0;)
  try { localStorage['filler' + count++] = 'x'.repeat(size); } catch { size >>= 1; }"""


@needs_server
class Drafts(PageTest):
    def kept_by_server(self):
        """The texts."""
        return [json.loads(record)['text'] for record in self.server.ask(use='drafts')['drafts']['records']]

    def restart_on_another_port(self):
        old = self.server
        self.serve()
        old.stop()

    def new_tab(self):
        old = self.browser.current_window_handle
        self.browser.switch_to.new_window('tab')
        self.page.open(self.server.address)
        return old

    def close_tab(self, then):
        self.browser.close()
        self.browser.switch_to.window(then)

    def without_the_servers_drafts(self):
        self.state = self.folder / 'no-folder'
        self.state.write_text('')

    def put_in_browser(self, records):
        """As an earlier visit left them, on a tab that is no longer at work."""
        self.browser.get(self.server.address + 'icon.svg')
        self.browser.execute_script(
            'localStorage.clear(); sessionStorage.clear(); Object.assign(localStorage, arguments[0])', records)

    def released_draft(self, number, text, time):
        """As version 0.1.0 stored it."""
        disk = self.server.ask(use='status')['disk']
        name = f'satoku-draft-{number}-7'
        return {name: json.dumps({'id': name, 'path': disk['path'], 'text': text, 'time': time,
                                  'base': {'version': disk['version'], 'text': disk['text']}})}

    def expect_question_on_saving(self):
        before = self.file.read_text()
        self.page.settled()
        self.page.press('Save')
        self.assertIn('Replace the puzzle', self.browser.switch_to.alert.text)
        self.browser.switch_to.alert.dismiss()
        self.assertEqual(self.file.read_text(), before)

    def test_saves_from_outside_push_out_only_what_was_saved(self):
        self.without_the_servers_drafts()
        page = self.serve('size: 4\n')
        page.set_text('size: 4\n# the only copy')
        page.shows('#banners', 'only for this port')
        self.file.write_text('size: 4\n# outside')
        page.press('Load the file')
        for number in range(45):
            self.file.write_text(f'size: 4\n# save {number}.')
            eventually(lambda: f'save {number}.' in page.text)
        page.open(self.server.address)
        drafts = page.drafts()
        self.assertEqual(drafts[:2], ['size: 4\n# the only copy', 'size: 4\n# save 43.'])
        self.assertLessEqual(len(drafts), 42)

    def test_drafts_of_the_release_open_beside_damaged_ones_and_reach_another_port(self):
        page = self.serve('size: 4\n')
        now = self.browser.execute_script('return Date.now()')
        texts = [f'size: 4\n# idea {number}' for number in range(50)]
        records = {'satoku-draft-0-1': '{"id": "sat', 'satoku-draft-0-2': 'null', 'satoku-draft-0-3': '{"text": 5}'}
        for number, text in enumerate(texts):
            records |= self.released_draft(number, text, now + number)
        eventually(self.kept_by_server)
        self.put_in_browser(records)
        page.open(self.server.address)
        self.assertEqual(page.text, texts[-1])
        self.assertLessEqual(set(texts[:-1]), set(page.drafts()))
        self.assertEqual(self.browser.execute_script('return localStorage["satoku-draft-0-1"]'), '{"id": "sat')

        eventually(lambda: set(texts) <= set(self.kept_by_server()))
        (self.state / 'satoku' / 'drafts' / 'satoku-draft-0-4.json').write_bytes(b'{"id\xff\0')
        self.restart_on_another_port()
        self.assertEqual(page.text, texts[-1])
        self.assertLessEqual(set(texts[:-1]), set(page.drafts()))

    def test_work_is_found_on_another_port_even_if_the_browser_was_full(self):
        page = self.serve('size: 4\n')
        self.browser.execute_script('localStorage.clear();' + FILL)
        page.type_at_end('# mine')
        eventually(lambda: 'size: 4\n# mine' in self.kept_by_server())
        self.browser.execute_script('localStorage.clear()')
        self.assertEqual(page.words('#banners'), '')
        self.restart_on_another_port()
        self.assertEqual(page.text, 'size: 4\n# mine')
        page.press('Save')
        page.shows('#file-state', '✓ saved')
        eventually(lambda: self.kept_by_server() == ['size: 4\n# mine'])

    def test_a_full_browser_alone_gives_up_saved_drafts_and_then_warns(self):
        self.without_the_servers_drafts()
        page = self.serve('size: 4\n# ' + 'x' * 500)
        self.file.write_text('size: 4\n')
        eventually(lambda: page.text == 'size: 4\n')
        self.browser.execute_script(FILL)
        page.set_text('size: 4\n# ' + 'y' * 300)
        page.open(self.server.address)
        self.assertEqual(page.text, 'size: 4\n# ' + 'y' * 300)
        page.set_text('size: 4\n# ' + 'z' * 5000)
        page.shows('#banners', 'cannot keep a draft')
        page.press('Save')
        eventually(lambda: 'cannot keep a draft' not in page.words('#banners'))

    def test_two_tabs_keep_a_draft_each(self):
        page = self.serve('size: 4\n')
        page.set_text('size: 4\n# first')
        first = self.new_tab()
        self.assertEqual(page.text, 'size: 4\n# first')
        page.open(self.server.address)
        page.set_text('size: 4\n# second')
        eventually(lambda: {'size: 4\n# first', 'size: 4\n# second'} <= set(self.kept_by_server()))
        self.close_tab(then=first)
        page.open(self.server.address)
        self.assertEqual(page.text, 'size: 4\n# first')
        self.assertIn('size: 4\n# second', page.drafts())

    def test_a_draft_is_discarded_everywhere_when_the_user_says_so(self):
        page = self.serve('size: 4\n')
        page.set_text('size: 4\n# bad idea')
        page.press('Open…')
        page.press('6×6')
        page.press('Open…')
        page.find('#discarding').click()
        page.find('#drafts button').click()
        self.browser.switch_to.alert.accept()
        page.shows('#drafts', 'None yet')
        page.open(self.server.address)
        self.assertEqual(page.drafts(), [])

    def test_the_question_outlives_a_reload_a_restart_and_an_undo(self):
        page = self.serve('size: 4\n')
        page.press('Open…')
        page.press('6×6')
        page.open(self.server.address)
        self.expect_question_on_saving()
        self.restart_on_another_port()
        self.assertIn('size: 6', page.text)
        self.expect_question_on_saving()
        self.file.write_text('size: 5\n')
        page.press('Load the file')
        page.press('Undo')
        page.has_text('size: 6')
        self.expect_question_on_saving()

    def test_undoing_an_opening_keeps_both_texts_and_needs_no_question(self):
        page = self.serve('size: 4\n')
        page.set_text('size: 4\n# mine')
        page.press('Open…')
        page.find('#pasted').send_keys('size: 6')
        page.press('Open')
        page.has_text('size: 6')
        page.find('#undo').click()
        page.keys('s', holding=Keys.CONTROL)
        eventually(lambda: self.file.read_text() == 'size: 4\n# mine')
        self.assertEqual(page.drafts(), ['size: 6'])

    def test_a_file_that_cannot_be_read_for_a_while_keeps_its_draft(self):
        page = self.serve('size: 4\n')
        page.set_text('size: 4\n# mine')
        self.file.write_text('#' * (5 << 20))
        page.open(self.server.address)
        page.shows('#banners', 'over 4 MB')
        self.assertEqual(page.text, 'size: 4\n# mine')
        self.file.write_text('size: 4\n')
        eventually(lambda: page.words('#banners') == '')
        page.press('Save')
        eventually(lambda: self.file.read_text() == 'size: 4\n# mine')

    def test_the_restart_command_names_the_file_as_a_shell_reads_it(self):
        self.file = self.folder / 'my  puzzles' / 'Jo\'s $HOME "best";.sudoku'
        self.file.parent.mkdir()
        page = self.serve('size: 4\n')
        self.server.stop()
        page.shows('#banners', 'The server has gone')
        command = page.find('#banner-server p').text.split('“')[1].split('”')[0]
        self.assertEqual(shlex.split(command), ['satoku', 'serve', str(self.file), '--port', str(self.server.port)])

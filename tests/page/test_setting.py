"""Setting a puzzle: the board, the form and the editor."""
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from harness import PageTest, eventually, satoku


class Setting(PageTest):
    def test_from_an_empty_page_to_a_link_with_a_rule_of_ones_own(self):
        page = self.serve()
        page.press('Open…')
        page.press('4×4')
        page.has_text('size: 4')
        page.press('Write your own rule')
        page.keys('cells[1] + cells[2] == cells[3]', Keys.ESCAPE)
        page.shows('#rule-list', 'my-rule')
        page.drag((1, 1), (1, 2), (1, 3))
        page.press('Add')
        page.has_text('my-rule r1c1 r1c2 r1c3\n')
        page.drag((2, 1), (3, 1))
        page.pick('thermo')
        page.has_text('thermo r2c1 r3c1\n')
        page.drag((3, 3), (3, 4))
        page.pick('cage')
        page.keys('5', Keys.ENTER)
        page.has_text('cage 5 r3c3 r3c4\n')
        self.assertEqual(page.settled(), 'multiple')

        page.shows('#verdict', 'would make it unique')
        page.find('#findings button').click()
        page.has_text('given r')
        self.assertEqual(page.settled(), 'unique')
        page.keys('s', holding=Keys.CONTROL)
        page.shows('#file-state', '✓ saved')
        self.assertEqual(satoku('unique', self.file).returncode, 0)

        page.press('Export…')
        page.press('SudokuPad link')
        link = eventually(lambda: page.all('#link'))[0].get_attribute('value')
        self.assertEqual(link, satoku('convert', self.file, '--to', 'sudokupad').stdout.strip())

    def test_a_clicked_clue_is_changed_moved_and_deleted_in_its_own_line(self):
        text = '# mine\nsize: 4\n\n  cage 3 r1c1 r1c2   # the break-in\nthermo r3c1-r3c3\n'
        page = self.serve(text)
        page.drag((1, 2))
        page.shows('#clue-name', 'cage, line 4')
        self.assertEqual(len(page.all('.line-chosen')), 1)
        page.keys(Keys.ENTER, '7', Keys.ENTER)
        page.has_text('\n\n  cage 7 r1c1 r1c2   # the break-in\n')
        page.drag((3, 2))
        page.press('Move')
        page.drag((4, 4), (4, 3))
        page.press('Change')
        page.has_text('\nthermo r4c4 r4c3\n')
        page.drag((1, 1))
        page.press('Delete')
        page.has_text('# mine\nsize: 4\n\n  # the break-in\nthermo')

        page.keys('zzz', holding=Keys.CONTROL)
        self.assertEqual(page.text, text)
        page.press('Redo')
        page.has_text('cage 7')

    def test_the_form_always_holds_the_chosen_clues_numbers(self):
        page = self.serve('size: 4\ncage 3 r1c1 r1c2\ncage 7 r4c1 r4c2\nsandwich 0 r1c4 down\n')
        page.drag((1, 2))
        page.keys(Keys.BACKSPACE, Keys.DELETE)
        page.has_text('size: 4\ncage 7')
        page.drag((4, 2))
        page.shows('#clue-preview', 'cage 7 r4c1 r4c2')
        page.keys(Keys.ENTER, '6', Keys.ENTER)
        page.has_text('cage 6')
        page.drag((4, 2))
        page.shows('#clue-preview', 'cage 6 r4c1 r4c2')
        page.drag((0.3, 4.3))
        page.shows('#clue-preview', 'sandwich 0 r1c4 down')

    def test_a_border_selects_a_dots_cells_and_a_digit_starts_the_next_total(self):
        page = self.serve('size: 4\n')
        page.drag((1, 1.5))
        page.pick('kropki')
        page.keys(Keys.ENTER)
        page.has_text('white-dot r1c1 r1c2\n')
        page.pick('killer')
        page.drag((3, 1), (3, 2), (3, 3), (3, 4))
        page.keys('10', Keys.ENTER)
        page.has_text('cage 10 r3c1 r3c2 r3c3 r3c4\n')

    def test_an_unasked_completion_leaves_enter_alone(self):
        page = self.serve('size: 4\n')
        page.type_at_end('ther')
        page.shows('.CodeMirror-hints', 'thermo')
        page.keys(Keys.ENTER, 'observer')
        page.has_text('ther\nobserver')
        self.assertEqual(page.settled(), 'error')

    def test_givens_go_into_the_typed_grid_however_fast_they_come(self):
        page = self.serve('1 . . .\n. . . .  # here\n. . . .\n. . . .\n')
        page.drag((2, 1))
        page.keys('3', Keys.RIGHT, '4', Keys.RIGHT, '1', Keys.UP, Keys.LEFT, Keys.LEFT, Keys.DELETE)
        page.has_text('. . . .\n3 4 1 .  # here\n')

    def test_outside_clues_layers_and_groups(self):
        page = self.serve('size: 6\n')
        page.drag((0, 3))
        page.pick('little-killer')
        Select(page.find('#clue-direction')).select_by_value('down-left')
        Select(page.find('#clue-layer')).select_by_value('row-cycle')
        page.find('#clue-fields input').send_keys('5', Keys.ENTER)
        page.has_text('little-killer 5 r1c2 down-left on row-cycle\n')
        page.drag((4, 7))
        page.pick('sandwich')
        page.keys('0', Keys.ENTER)
        page.has_text('sandwich 0 r4c6 left\n')
        page.drag((1, 1), (1, 2))
        page.keys('g')
        page.drag((5, 4), (5, 5))
        page.pick('clone')
        page.has_text('clone r1c1 r1c2 / r5c4 r5c5\n')

    def test_the_keyboard_is_enough(self):
        page = self.serve('size: 4\n')
        while self.browser.switch_to.active_element.get_attribute('id') != 'board':
            page.keys(Keys.TAB)
        page.keys(Keys.RIGHT, Keys.DOWN, holding=Keys.SHIFT)
        page.keys('/', 'renb', Keys.ENTER)
        page.has_text('renban r1c1 r1c2 r2c2\n')
        page.keys('c', Keys.DELETE)
        eventually(lambda: page.text == 'size: 4\n')

    def test_a_refused_clue_says_why_and_changes_nothing(self):
        page = self.serve('size: 4\n')
        page.drag((1, 1), (1, 2))
        page.pick('cage')
        page.keys('many', Keys.ENTER)
        page.shows('#clue-error', 'many')
        self.assertEqual(page.text, 'size: 4\n')

    def test_the_editor_colours_completes_explains_and_marks_errors(self):
        page = self.serve('size: 4\n')
        page.type_at_end('palin')
        page.shows('.CodeMirror-hints', 'palindrome CELLS')
        page.browser.execute_async_script('requestAnimationFrame(arguments[0])')  # the list follows a frame later
        page.keys(Keys.TAB, ' r1c1 r2c3')
        page.has_text('palindrome r1c1 r2c3')
        self.assertEqual(page.words('.cm-rule'), 'palindrome')
        self.assertEqual(page.words('.cm-cell'), 'r1c1 r2c3')
        page.shows('#help', 'reads the same from both ends')
        page.keys(' r9c9')
        page.shows('.note-error', 'r9c9')
        self.assertEqual(page.words('.mark-error'), 'r9c9')
        self.assertEqual(page.settled(), 'error')
        self.assertTrue(page.find('#stale').is_displayed())

    def test_it_fits_1024_pixels_in_both_themes(self):
        page = self.serve()
        colours = set()
        for _ in range(2):
            page.find('#theme').click()
            colours.add(page.find('body').value_of_css_property('background-color'))
            self.assertEqual(self.browser.execute_script('return document.documentElement.scrollWidth'), 1024)
        self.assertEqual(len(colours), 2)

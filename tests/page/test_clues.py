"""Choosing and changing clues, and the text beside them."""
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from harness import PageTest, eventually, needs_server

HOLD_EDITS = """window.held = [];
const send = fetch;
window.fetch = async (address, options) => {
  if (JSON.parse(options.body).use === 'edit') await new Promise((resume) => held.push(resume));
  return send(address, options);
};"""


class Clues(PageTest):
    def test_a_clicked_clue_is_changed_and_deleted_in_its_own_line(self):
        text = '# mine\nsize: 4\n\n  cage 3 r1c1 r1c2   # the break-in\nthermo r3c1-r3c3\n'
        page = self.serve(text)
        page.drag((1, 2))
        page.shows('#card-title', 'Killer cage')
        page.keys(Keys.ENTER)
        page.idle()
        page.keys('7', Keys.ENTER)
        page.has_text('\n\n  cage 7 r1c1 r1c2   # the break-in\n')
        page.drag((1, 1))
        page.press('Delete')
        page.has_text('# mine\nsize: 4\n\n  # the break-in\nthermo')
        page.keys('zz', holding=Keys.CONTROL)
        eventually(lambda: page.text == text)
        page.press('Redo')
        page.has_text('cage 7')

    def test_strokes_and_totals_are_not_mixed_up_however_fast_they_come(self):
        page = self.serve('size: 6\n')
        page.take('cage')
        for row, total in ((1, '11'), (2, '7'), (3, ''), (4, '10')):
            page.drag((row, 1), (row, 2))
            page.keys(total)
        page.has_text('cage 11 r1c1 r1c2\ncage 7 r2c1 r2c2\ncage r3c1 r3c2\ncage 10 r4c1 r4c2\n')

    @needs_server
    def test_a_total_that_is_written_late_leaves_the_next_cage_chosen(self):
        page = self.serve('size: 6\n')
        page.take('cage')
        self.browser.execute_script(HOLD_EDITS)
        for row, total in ((1, '11'), (2, '7')):
            page.drag((row, 1), (row, 2))
            if row > 1:
                self.browser.execute_script('held.pop()()')
            eventually(lambda: self.browser.execute_script('return held.length'))
            page.keys(total)
        self.browser.execute_script('held.pop()(); held.push = (resume) => resume()')
        page.has_text('cage 11 r1c1 r1c2\ncage 7 r2c1 r2c2\n')

    def test_cages_grow_and_lines_branch(self):
        page = self.serve('size: 6\ncage 9 r1c1 r1c2\nthermo r4c1 r4c2 r4c3\nrenban r6c2 r6c3\n')
        page.take('cage')
        page.drag((1, 2), (1, 3))
        page.drag((1, 1), holding=Keys.SHIFT)
        page.has_text('cage 9 r1c2 r1c3\n')
        page.take('thermo')
        page.drag((4, 2), (3, 2))
        page.drag((4, 3), (4, 4))
        page.has_text('thermo r4c1 r4c2 r4c3 r4c4\nthermo r4c1 r4c2 r3c2\n')
        page.take('renban')
        page.drag((6, 2), (6, 1))
        page.has_text('renban r6c1 r6c2 r6c3\n')

    def test_a_new_total_replaces_the_old_one(self):
        page = self.serve('size: 6\n')
        page.take('cage')
        for cells, total in (([(1, 1), (1, 2)], '8'), ([(1, 2), (1, 3)], '9'), ([(1, 1)], '12')):
            page.drag(*cells)
            page.keys(total)
            page.has_text(f'cage {total} r1c1')

    def test_a_line_keeps_its_crossing_and_gets_no_new_one(self):
        crossed = 'whisper r1c2 r2c2 r3c2 r3c1 r2c1 r2c2 r2c3'
        page = self.serve(f'size: 6\n{crossed}\nwhite-dot 3 r6c1 r6c2\n')
        page.take('whisper')
        page.drag((2, 3), (2, 4))
        page.drag((4, 5), (6, 5), (6, 4), (5, 4), (5, 6))
        page.take('white-dot')
        page.drag((6, 1.45))
        page.idle()
        self.assertEqual(page.text,
                         f'size: 6\n{crossed} r2c4\nwhisper r4c5 r5c5 r6c5 r6c4 r5c4\nwhite-dot 3 r6c1 r6c2\n')

    @needs_server
    def test_strokes_keep_their_tools_while_the_server_is_slow(self):
        page = self.serve('size: 6\n')
        page.take('cage')
        with self.server.paused():
            page.drag((1, 1), (1, 2))
            page.keys('7')
            page.find('#tools [name=thermo]').click()
            page.drag((5, 1), (5, 3))
        page.has_text('cage 7 r1c1 r1c2\nthermo r5c1 r5c2 r5c3\n')

    @needs_server
    def test_backspace_erases_the_clue_before_it_while_the_server_is_slow(self):
        page = self.serve('size: 6\n')
        page.take('thermo')
        with self.server.paused():
            page.drag((1, 1), (1, 2))
            page.keys(Keys.BACKSPACE)
            page.drag((5, 1), (5, 2))
        page.idle()
        self.assertEqual(page.text, 'size: 6\nthermo r5c1 r5c2\n')

    def test_half_a_clue_stays_with_its_puzzle(self):
        page = self.serve('size: 6\n')
        page.take('pill-arrow')
        page.drag((5, 5), (5, 6))
        page.press('New')
        page.has_text('size: 9')
        page.drag((1, 1), (1, 2))
        page.drag((1, 2), (3, 2))
        page.has_text('pill-arrow r1c1 r1c2 / r2c2 r3c2\n')

    def test_a_stroke_along_a_border_takes_the_cells_that_it_crossed(self):
        page = self.serve('size: 6\n')
        page.take('thermo')
        page.drag((2, 1.2), (2.45, 2), (2.45, 3), (2.45, 4), (3, 4))
        page.drag((5.45, 1), (5.45, 2), (5.45, 3))
        page.drag((1, 6), (3, 5))
        page.has_text('thermo r2c1 r2c2 r2c3 r2c4 r3c4\nthermo r5c1 r5c2 r5c3\nthermo r1c6 r2c6 r3c5\n')

    def test_backspace_on_a_cell_leaves_its_clue(self):
        page = self.serve('size: 4\ncage 3 r1c1 r1c2\n')
        page.drag((1, 2))
        page.shows('#card-title', 'Killer cage')
        page.keys(Keys.BACKSPACE, '1')
        page.has_text('cage 3 r1c1 r1c2\ngiven r1c2=1\n')

    def test_marks_come_and_go_and_are_one_clue(self):
        page = self.serve('size: 4\n')
        page.pick('maximum')
        for cell in (1, 2), (1, 1), (3, 3), (3, 3):
            page.drag(cell)
        page.take('white-dot')
        for place in (2, 1.45), (4, 1.45), (4, 1.55):
            page.drag(place)
        page.idle()
        self.assertEqual(page.text, 'size: 4\nmaximum r1c1 r1c2\nwhite-dot r2c1 r2c2\n')

    def test_selected_cells_get_the_next_tool_and_never_a_digit_each(self):
        page = self.serve('size: 6\n')
        page.drag((1, 1), (1, 3))
        page.keys('12')
        page.shows('#activity', 'Pick a tool for these cells')
        page.take('cage')
        self.assertEqual(page.words('#activity .problem'), '')
        page.keys('12')
        page.has_text('size: 6\ncage 12 r1c1 r1c2 r1c3\n')

    def test_a_digit_goes_to_one_cell_and_replaces_its_given(self):
        page = self.serve('size: 4\ngiven r1c1=1\n')
        page.drag((1, 1.45))
        page.keys('2')
        page.has_text('size: 4\ngiven r1c1=2\n')
        page.pick('given')
        page.drag((1, 1))
        page.idle()
        page.keys('3', Keys.ENTER)
        page.has_text('size: 4\ngiven r1c1=3\n')

    def test_givens_go_into_the_typed_grid_however_fast_they_come(self):
        page = self.serve('1 . . .\n. . . .  # here\n. . . .\n. . . .\n')
        page.drag((2, 1))
        page.keys('3', Keys.RIGHT, '4', Keys.RIGHT, '1', Keys.UP, Keys.LEFT, Keys.LEFT, Keys.DELETE)
        page.has_text('. . . .\n3 4 1 .  # here\n')

    def test_a_stroke_has_a_preview_and_a_layer(self):
        page = self.serve('size: 6\n')
        page.take('little-killer')
        page.drag((0, 3), (1, 2), lets_go=False)
        self.assertEqual(page.find('#preview polyline').get_attribute('points'), '160,-32 96,32 32,96')
        ActionChains(self.browser, duration=0).release().perform()
        page.has_text('little-killer ? r1c2 down-left\n')
        page.keys('5')
        page.find('#card-more summary').click()
        Select(page.find('#clue-layer')).select_by_value('row-cycle')
        page.has_text('little-killer 5 r1c2 down-left on row-cycle\n')

    def test_a_click_on_a_total_changes_it(self):
        page = self.serve('size: 4\ncage 3 r1c1 r1c2\n')
        page.view('candidates')
        page.at_rest()
        page.find('#scene text[data-clue]').click()
        page.idle()
        page.keys('5', Keys.ENTER)
        page.has_text('size: 4\ncage 5 r1c1 r1c2\n')

    def test_an_examples_sentence_does_not_outlive_its_condition(self):
        page = self.serve('size: 4\n')
        page.press('New rule…')
        page.find('#rule-condition').send_keys(' and cells[1] > 1')
        page.press('Make the tool')
        page.shows('#rule-error', 'no name')
        page.find('#rule-name').send_keys('High start')
        page.press('Make the tool')
        page.has_text('define high_start(cells) = all(')
        self.assertNotIn('says', page.text)

    def test_a_refused_number_says_why_and_changes_nothing(self):
        page = self.serve('size: 4\ncage 3 r1c1 r1c2\n')
        page.drag((1, 1))
        eventually(lambda: page.all('#clue-fields input'))[0].send_keys(Keys.END, ' many', Keys.ENTER)
        page.shows('#clue-error', 'many')
        self.assertEqual(page.text, 'size: 4\ncage 3 r1c1 r1c2\n')

    def test_a_click_in_the_text_chooses_that_clue(self):
        page = self.serve('size: 4\ncage 3 r1c1 r1c2\nthermo r3c1 r3c2\n')
        page.go_to_text()
        page.drag((1, 1))
        page.shows('#card-title', 'Killer cage')
        ActionChains(self.browser, duration=0).click(page.all('.cm-rule')[1]).perform()
        page.shows('#card-title', 'Thermometer')
        page.press('Delete')
        eventually(lambda: page.text == 'size: 4\ncage 3 r1c1 r1c2\n')

    def test_enter_indents_only_what_is_unfinished(self):
        page = self.serve('size: 4\ndraw odd as cell\n  says "Odd."')
        page.type_at_end(Keys.ENTER, 'odd r1c1', Keys.ENTER, 'require r1c2 ==', Keys.ENTER, '2')
        page.has_text('"Odd."\nodd r1c1\nrequire r1c2 ==\n  2')
        self.assertEqual(page.settled(), 'multiple')

    def test_an_unasked_completion_leaves_enter_alone(self):
        page = self.serve('size: 4\n')
        page.type_at_end('ther')
        page.shows('.CodeMirror-hints', 'thermo')
        page.keys(Keys.ENTER, 'observer')
        page.has_text('ther\nobserver')
        self.assertEqual(page.settled(), 'error')

        page.keys(Keys.ENTER, 'palin')
        page.shows('.CodeMirror-hints', 'palindrome')
        self.browser.execute_script(  # both in one frame
            'const editor = document.querySelector(".CodeMirror").CodeMirror; editor.replaceSelection("d");'
            'editor.triggerOnKeyDown(new KeyboardEvent("keydown", {key: "Enter", keyCode: 13}))')
        page.has_text('\npalind\n')
        page.keys('palin')
        page.shows('.CodeMirror-hints', 'palindrome')
        page.browser.execute_async_script('requestAnimationFrame(arguments[0])')  # the list follows a frame later
        page.keys(Keys.DOWN, Keys.ENTER, ' r1c1')
        page.has_text('\npalindrome r1c1')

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
        page.set_text('size: huge')
        eventually(page.find('#stale').is_displayed)

"""Setting whole puzzles, by the mouse, by touch and by the keys."""
import itertools
import json
import unittest

from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from browsers import BROWSER, resize
from harness import PageTest, eventually, satoku

BOXES = '''return [...arguments].map((selector) => [...document.querySelectorAll(selector)]
    .map((one) => ({words: one.textContent, ...one.getBoundingClientRect().toJSON()})))'''


class Setting(PageTest):
    def give_until_unique(self):
        """With the mouse: a digit of the shown solution, cell after cell."""
        page = self.page
        grid = json.loads(satoku('solve', '-', '--json', text=page.text).stdout)['solutions'][0]['grid']
        page.take('')
        for row, column in ((row, column) for row in range(len(grid)) for column in range(len(grid))):
            if page.settled() == 'unique':
                return
            page.drag((row + 1, column + 1))
            page.pad(str(grid[row][column]))
            page.idle()

    def publish(self):
        self.save(by=self.page.find('#save').click)
        self.assertEqual(satoku('unique', self.file).returncode, 0)
        self.page.press('Publish…')
        self.page.press('SudokuPad link')
        link = eventually(lambda: self.page.all('#link'))[0].get_attribute('value')
        self.assertEqual(link, satoku('convert', self.file, '--to', 'sudokupad').stdout.strip())

    def test_by_the_mouse_with_a_rule_of_ones_own(self):
        page = self.serve()
        Select(page.find('#size')).select_by_value('4')
        page.has_text('size: 4')
        page.press('New rule…')
        Select(page.find('#rule-form')).select_by_value('cage')
        page.press('Make the tool')
        page.shows('#card-title', 'Spread')
        page.drag((1, 1), (1, 2))
        page.has_text('spread ? r1c1 r1c2\n')
        eventually(lambda: page.words('#clue-values button') == '1 2 3')
        page.at_rest()
        page.all('#clue-values button')[2].click()
        page.has_text('spread 3 r1c1 r1c2\n')
        page.find('#card-more summary').click()
        page.find('#swatches [aria-label=Red]').click()
        page.has_text('color "#e53935"')
        page.take('cage')
        page.drag((3, 3), (3, 4), (4, 4), (4, 3))
        page.idle()
        page.pad('10')
        page.has_text('cage 10 r3c3 r3c4 r4c3 r4c4\n')
        page.shows('#legend', 'its highest digit minus its lowest')
        self.give_until_unique()
        self.publish()

    def test_by_the_mouse_a_jigsaw_under_fog(self):
        page = self.serve('size: 4\n')
        Select(page.find('#boxes')).select_by_value('jigsaw')
        page.shows('#card-title', 'Jigsaw')
        page.drag((1, 2), (1, 3))
        page.shows('#card-chips', '1: 5 cells')
        self.assertEqual(page.settled(), 'error')
        page.drag((2, 3), (2, 2))
        page.has_text('boxes:\n1 1 1 2\n1 2 2 2\n3 3 4 4\n3 3 4 4\n')
        page.find('#fog').click()
        page.shows('#card-title', 'Fog')
        page.drag((1, 1), (1, 3), (2, 3))
        page.drag((2, 3))
        page.has_text('fog: r1c1-r1c3\n')
        page.take('thermo')
        page.drag((1, 1), (1, 3))
        page.has_text('thermo r1c1 r1c2 r1c3\n')
        self.give_until_unique()
        self.publish()

    @unittest.skipIf(BROWSER == 'webkit', 'its driver turns fingers into the mouse')
    def test_by_touch_on_a_tablet(self):
        resize(self.browser, 820, 1100)
        self.addCleanup(resize, self.browser, 1366, 768)
        page = self.serve('size: 4\n')
        page.take('diagonal-down')
        page.take('arrow')
        page.drag((1, 1), (2, 1), (2, 2), by='touch')
        page.take('black-dot')
        page.drag((4, 1.45), by='touch')
        page.has_text('diagonal-down\narrow r1c1 r2c1 r2c2\nblack-dot r4c1 r4c2\n')

        text, width = page.text, page.find('#board').size['width']
        actions = ActionBuilder(self.browser, mouse=PointerInput('touch', 'touch'), duration=0)
        for finger, (start, end) in zip((actions.pointer_inputs[0], actions.add_pointer_input('touch', 'other')),
                                        (page.points_of([(2, 2), (2, 1)]), page.points_of([(2, 3), (2, 4)]))):
            finger.create_pointer_move(x=start[0], y=start[1], duration=0)
            finger.create_pointer_down(button=0)
            finger.create_pointer_move(x=end[0], y=end[1], duration=50)
            finger.create_pointer_up(0)
        actions.perform()
        page.idle()
        self.assertGreater(page.find('#board').size['width'], 2 * width)
        self.assertEqual(page.text, text)
        page.press('Fit')
        self.give_until_unique()
        self.publish()

    def test_by_the_keys_alone(self):
        page = self.serve('size: 4\n')

        def tab_to(name):
            while self.browser.switch_to.active_element.get_attribute('id') != name:
                page.keys(Keys.TAB)
        tab_to('board')
        page.keys(Keys.RIGHT, Keys.DOWN, holding=Keys.SHIFT)
        page.keys('/', 'renb', Keys.ENTER)
        page.has_text('renban r1c1 r1c2 r2c2\n')
        page.keys('/', 'killer', Keys.ENTER)
        page.idle()
        page.keys(Keys.DOWN)
        page.keys(Keys.DOWN, holding=Keys.SHIFT)
        page.keys(Keys.ENTER, '7', Keys.ENTER)
        page.has_text('cage 7 r3c2 r4c2\n')
        page.keys('/', 'sandwich', Keys.ENTER)
        page.idle()
        page.keys(Keys.DOWN, Keys.ENTER, '0', Keys.ENTER)
        page.has_text('sandwich 0 r4c2 up\n')
        page.keys(Keys.DELETE, Keys.ESCAPE)
        page.idle()
        page.keys(Keys.UP, '3', Keys.RIGHT, '2', Keys.UP, '1', Keys.UP * 2, '4', Keys.LEFT, '1')
        page.has_text('given r4c2=3 r4c3=2 r3c3=1 r1c3=4 r1c2=1\n')
        tab_to('title')
        page.keys('Keys', Keys.ENTER, 'Me')
        self.save(by=lambda: page.keys('s', holding=Keys.CONTROL))
        eventually(lambda: 'title: Keys\nauthor: Me\n' in self.file.read_text())
        self.assertNotIn('sandwich', self.file.read_text())
        self.assertEqual(page.settled(), 'unique')

    def test_the_grid_and_its_words_have_controls(self):
        page = self.serve('size: 6\nthermo r6c5 r6c6\nodd r1c1\n')
        page.find('#prose').send_keys('One. # Two', Keys.ENTER, 'Three')
        page.has_text('rules: One. # Two\nrules: Three\n')
        Select(page.find('#size')).select_by_value('4')
        page.press('Remove the clue that does not fit')
        eventually(lambda: 'thermo' not in page.text)
        Select(page.find('#lowest')).select_by_value('0')
        page.has_text('digits: 0..3')
        page.take(':holes')
        page.drag((4, 3), (4, 4))
        page.drag((4, 3))
        page.has_text('holes: r4c4\n')
        self.assertEqual(page.settled(), 'multiple')

    def test_search_knows_nicknames(self):
        page = self.serve()
        for words, titles in (('fortress', 'Minimum Maximum'), ('parity', 'Odd Even'), ('jigsaw', 'Jigsaw regions')):
            page.find('#tool-search').send_keys(words)
            self.assertLessEqual(set(titles.split()), set(page.words('#tools button span').split()[:3]))
            page.find('#tool-search').send_keys(Keys.BACKSPACE * len(words))
        eventually(lambda: page.all('#tools .icon') and not page.all('#tools .icon:empty'))

    def test_it_fits_the_window_and_the_board_gets_most_of_it(self):
        page = self.serve('size: 9\nsandwich 5 r1c1 right\nx-sum 20 r1c1 right\nskyscraper 2 r1c1 down\n')
        self.addCleanup(resize, self.browser, 1366, 768)
        colours = set()
        for width, height in ((1920, 1000), (1024, 720), (820, 1100)):
            resize(self.browser, width, height)
            page.find('#theme').click()
            colours.add(page.find('body').value_of_css_property('background-color'))
            self.assertEqual(self.browser.execute_script(
                'const {scrollWidth, scrollHeight} = document.documentElement; return [scrollWidth, scrollHeight]'),
                [width, height])
            self.assertLess(page.find('header').size['height'], 60)
            self.assertGreater(min(page.find('#board').size.values()), 0.58 * min(width, height))
        self.assertEqual(len(colours), 2)

    def test_the_labels_stand_clear_of_the_clues_in_any_font(self):
        for size, font in itertools.product((4, 9, 16), ('Helvetica', 'DejaVu Sans')):
            self.serve(f'size: {size}\nsandwich 5 r1c1 right\nx-sum 10 r1c1 right\nskyscraper 2 r1c1 down\n')
            self.browser.execute_script('for (const one of document.querySelectorAll("#board, #board *"))'
                                        'one.style.fontFamily = arguments[0]', font)
            [board], labels, clues = self.browser.execute_script(BOXES, '#board', '#places text', '#scene [data-clue]')
            self.assertTrue(labels and clues)
            for label, clue in itertools.product(labels, clues):
                self.assertTrue(any(a[end] <= b[start] for start, end in (('left', 'right'), ('top', 'bottom'))
                                    for a, b in ((label, clue), (clue, label))), (size, font, label, clue))
            for side in ('left', 'top'):
                self.assertGreaterEqual(min(label[side] for label in labels), board[side], (size, font))

"""What the page says of a puzzle, and that it never says it of another."""
import json

from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from harness import ENDLESS, EXAMPLES, PageTest, eventually, satoku


class Answers(PageTest):
    def test_candidates_difference_and_conflict(self):
        page = self.serve('1234\n3412\n....\n....\n')
        page.view('candidates')
        page.shows('#verdict', 'No single given')
        self.assertEqual(page.words('#scene text').split().count('4'), 2 + 4)
        page.press('Difference')
        page.view('difference')
        page.shows('#result-legend', 'Two solutions differ here')

        page.set_text('size: 4\ncage 3 r1c1 r1c2\nodd r4c4\ngiven r1c4=2\n')
        page.view('conflict')
        self.assertEqual(page.settled(), 'none')
        self.assertEqual([chip.get_property('innerText') for chip in page.all('#findings button')],
                         ['Killer cage 3 at r1c1, r1c2', 'Given 2 at r1c4'])

    def test_checks_on_request(self):
        page = self.serve('1234\n3412\n2341\n412.\ncage 3 r1c1 r1c2\n')
        page.press('Advice')
        page.shows('#count-result', 'Exactly 1 solution.')
        page.press('Find spare clues')
        page.shows('#spare-result', 'Killer cage 3 at r1c1, r1c2')
        page.view('spare')
        page.find('#layer-tools summary').click()
        Select(page.find('#layer')).select_by_value('psycho')
        page.shows('#result-legend', 'the layer psycho')
        page.drag((3, 1))
        page.press('Trace the cycle')
        page.shows('#result-legend', 'r3c1 has order 4')
        page.press('Follow the pointer')
        page.shows('#result-legend', 'r3c1 holds 2, so it points at r1c3')

        page.press('Killer cage 3 at r1c1, r1c2')
        page.keys(Keys.DELETE)
        eventually(lambda: page.text == '1234\n3412\n2341\n412.\n')
        self.assertEqual(page.words('#spare-result'), '')

    def test_the_estimate_comes_unasked_and_a_suggestion_shows_on_the_board(self):
        page = self.serve('size: 9\n')
        page.press('Advice')
        page.shows('#count-result', '10²¹ solutions')
        page.set_text('size: 4\ngiven r1c1=1 r2c3=2 r3c2=3\n')
        page.settled()
        page.press('Suggest')
        page.shows('#suggestions', 'makes it unique')
        self.assertNotEqual(page.all('#suggested *'), [])
        page.at_rest()
        page.find('#suggestions button').click()
        page.has_text('cage ')
        self.assertEqual((page.settled(), page.all('#suggested *, #suggestions li')), ('unique', []))

    def test_a_test_solve_lifts_the_fog_and_gets_hints_and_mistakes(self):
        text = (EXAMPLES / 'fog.sudoku').read_text()
        page = self.serve(text)
        path = json.loads(satoku('steps', self.file, '--json').stdout)
        page.press('Play')
        page.view('play')
        page.press('Hint')
        page.shows('#play-message', path['steps'][0]['text'])
        self.assertEqual(page.find('#board').get_attribute('data-view'), 'play')

        def fog():
            return len(page.all('#scene rect[fill="#afafaf"]'))
        size = len(path['grid'])
        right = path['grid'][size - 1][size - 1]
        page.drag((size, size))
        page.pad(str(right % size + 1))
        page.view('play')
        page.press('Find my mistake')
        page.shows('#play-message', f'No solution has what you entered in r{size}c{size}')
        at_first = fog()
        page.pad(str(right))
        eventually(lambda: fog() < at_first)
        page.drag((1, 1), (1, 2))
        page.keys('12')
        page.shows('#played', '1212')
        page.keys('z', holding=Keys.CONTROL)
        self.assertEqual(page.words('#played text').split(), [str(right), '1', '1'])
        self.assertEqual(page.text, text)
        page.drag((1, size))
        page.pad(str(right))
        eventually(lambda: len(page.all('#played .wrong')) == 2)
        played = page.words('#played')
        page.open(self.server.address)
        page.shows('#played', played)
        page.press('New')
        page.has_text('size: 9')
        self.assertEqual(page.words('#played'), '')

    def test_fog_that_blocks_the_way_is_told_with_the_verdict(self):
        page = self.serve((EXAMPLES / 'fog.sudoku').read_text() + 'reveal: none\n')
        page.shows('#verdict', 'the fog blocks a player’s way')
        page.press('Show where')
        page.shows('#path-summary', 'The next step needs')

    def test_a_shading_shows_in_the_solution(self):
        page = self.serve((EXAMPLES / 'yin-yang.sudoku').read_text())
        page.view('solution')
        tinted = len(page.all('#scene rect[fill-opacity]'))
        page.press('Clues')
        page.view('clues')
        self.assertGreater(tinted, len(page.all('#scene rect[fill-opacity]')))

    def test_the_path_goes_forward_and_back_and_lifts_the_fog(self):
        page = self.serve((EXAMPLES / 'fog.sudoku').read_text())
        steps = json.loads(satoku('steps', self.file, '--json').stdout)['steps']
        page.press('Path')
        eventually(lambda: page.words('#difficulty'))
        page.view('step')
        self.assertEqual(len(page.all('#steps li')), len(steps))

        def fog():
            return len(page.all('#scene rect[fill="#708090"]'))
        at_first = fog()
        page.press('Forward')
        page.shows('#steps [aria-selected=true]', steps[1]['text'])
        page.keys(Keys.END)
        eventually(lambda: fog() < at_first)
        page.keys(Keys.HOME)
        eventually(lambda: fog() == at_first)

    def test_a_stopped_count_is_a_lower_bound(self):
        page = self.serve('size: 9\n')
        page.press('Advice')
        page.press('Count exactly')
        page.shows('#activity', 'solutions so far')
        eventually(lambda: 'Checking' not in page.words('#activity'))
        page.press('Stop')
        page.shows('#count-result', 'At least')

    def test_a_stop_is_no_verdict_and_an_edit_cancels_the_run(self):
        page = self.serve('1234\n3412\n2341\n412.\n')
        self.assertEqual(page.settled(), 'unique')
        page.set_text(ENDLESS)
        self.assertEqual(page.find('#verdict').get_attribute('data-state'), 'checking')
        self.assertFalse(page.find('#view-solution').is_displayed())
        page.press('Stop')
        self.assertEqual(page.settled(), 'unknown')

        page.press('Search longer')
        page.shows('#activity', 'Checking')
        page.set_text('size: 4\n')
        self.assertEqual(page.settled(), 'multiple')
        eventually(lambda: not self.busy_workers())

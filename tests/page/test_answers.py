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
        page.shows('#legend', 'Two solutions differ here')

        page.set_text('size: 4\ncage 3 r1c1 r1c2\nodd r4c4\ngiven r1c4=2\n')
        page.view('conflict')
        self.assertEqual(page.settled(), 'none')
        self.assertEqual([chip.text for chip in page.all('#findings button')], ['cage 3 r1c1 r1c2', 'given r1c4=2'])

    def test_checks_on_request(self):
        page = self.serve('1234\n3412\n2341\n412.\ncage 3 r1c1 r1c2\n')
        page.press('Checks')
        page.press('Count solutions')
        page.shows('#count-result', 'Exactly 1 solution.')
        page.press('Find spare clues')
        page.shows('#spare-result', 'cage 3 r1c1 r1c2')
        page.view('spare')
        Select(page.find('#layer')).select_by_value('psycho')
        page.shows('#legend', 'the layer psycho')
        page.drag((3, 1))
        page.press('Trace the cycle')
        page.shows('#legend', 'r3c1 has order 4')
        page.press('Follow the pointer')
        page.shows('#legend', 'r3c1 holds 2, so it points at r1c3')

        page.keys(Keys.ESCAPE, Keys.DELETE)
        eventually(lambda: '.341' in page.text)
        self.assertEqual(page.words('#count-result, #spare-result').strip(), '')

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
        page.press('Solving path')
        page.press('Find the path')
        page.shows('#difficulty', 'Difficulty: ')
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
        page.press('Checks')
        page.press('Count solutions')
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
        [worker] = self.server.workers()
        page.set_text('size: 4\n')
        self.assertEqual(page.settled(), 'multiple')
        eventually(lambda: worker not in self.server.workers())

"""Random strokes with every tool: the clue that is written is the one that was drawn.

A shape is chosen first, and then traced as a hand would: off centre, with slips and steps back. The text that comes
of it must give the formula of the shape's own clue, which is spelt here without the page's help.
"""
import os
import random

from selenium.webdriver.common.keys import Keys

from harness import PageTest, satoku

SIZE = 6
CELLS = [(row, column) for row in range(1, SIZE + 1) for column in range(1, SIZE + 1)]
DIRECTIONS = {(1, 0): 'down', (-1, 0): 'up', (0, 1): 'right', (0, -1): 'left',
              (1, 1): 'down-right', (1, -1): 'down-left', (-1, 1): 'up-right', (-1, -1): 'up-left'}
SIDES, CORNERS = list(DIRECTIONS)[:4], list(DIRECTIONS)[4:]

# Each with what a setter would take it for: its form, its number of cells or of groups, and its numbers.
OWN = {
    'mid(a, b, c) = a + c == 2 * b\ndraw mid as line': ('line', 3, 0),
    'ledger(cells) = cells[1] + cells[2] == cells[3]': ('line', 3, 0),
    'not_five(cells) = all(a + b != 5 for a, b in pairs(cells))\ndraw not_five as line': ('loop', 0, 0),
    'even_start(cells) = cells[1] mod 2 == 0\ndraw even_start as line': ('line', 0, 0),
    'constructor(cells) = cells[1] < max(cells)': ('line', 0, 0),
    'thirds(cells) = sum(cells) mod 3 == 0\ndraw thirds as line': ('line', 0, 0),
    'spread(n, cells) = max(cells) - min(cells) == n': ('cage', 0, 1),
    'span(low, high, cells) = min(cells) <= low and max(cells) >= high\ndraw span as cage': ('cage', 0, 2),
    'beats(xs, ys) = sum(xs) > sum(ys)': ('groups', 2, 0),
    'above(n, a, b) = a - b == n\ndraw above as edge directed': ('edge', 2, 1),
    'square(n, cells) = cells[1] * cells[4] > n\ndraw square as corner': ('corner', 4, 1),
    'prime(c) = c in [2, 3, 5]\ndraw prime as cell': ('cell', 1, 0),
    'peak(n, cells) = cells[n] == size\ndraw peak as outside': ('outside', 0, 1),
}
SKELETON = f'size: {SIZE}\n' + ''.join(f'define {definition}\n' for definition in OWN)
TEXTS = {'regex': '[1-3].*', 'automaton': 'start 0; accept 0; 0: 1..5>0 />0', 'pairs': '1..3:2..6',
         'all-pairs': '1..4:2..6'}
LOOPS = {'whisper', 'modular', 'entropic', 'renban', 'region-sum', 'sum-loop'}


def moved(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def spelt(cells):
    return ' '.join(f'r{row}c{column}' for row, column in cells)


def box_of(cell):
    return (cell[0] - 1) // 2, (cell[1] - 1) // 3


class Hand:
    """Each shape is its strokes, and its cells as a clue names them."""

    def __init__(self, seed):
        self.dice = random.Random(seed)

    def free_beside(self, cell, taken, steps):
        return [moved(cell, step) for step in steps if moved(cell, step) in CELLS and moved(cell, step) not in taken]

    def path(self, length, taken=(), start=None):
        while True:
            cells = [start or self.dice.choice([cell for cell in CELLS if cell not in taken])]
            while len(cells) < length and (free := self.free_beside(cells[-1], [*cells, *taken], DIRECTIONS)):
                cells.append(self.dice.choice(free))
            if len(cells) == length:
                return cells

    def with_slips(self, cells):
        stroke = []
        for index, cell in enumerate(cells):
            astray = self.free_beside(cell, cells, SIDES)
            slips = astray and 0 < index < len(cells) - 1 and self.dice.random() < 0.5
            stroke += [cell, self.dice.choice(astray), cell] if slips else [cell]
        return stroke

    def area(self, size, taken=()):
        """It goes back over its cells at will, so it has forks."""
        stroke = self.path(1, taken)
        while len(set(stroke)) < size:
            stroke.append(self.dice.choice(self.free_beside(stroke[-1], taken, SIDES)))
        return stroke

    def line(self, rule):
        cells = self.path(rule['mostCells'] or self.dice.randint(max(3, rule['leastCells']), 5))
        return [self.with_slips(cells)], spelt(cells)

    def loop(self, rule):
        row, column = self.dice.choice([1, 2, 3]), self.dice.choice([2, 3])
        ring = [moved((row, column), step) for step in ((0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0))]
        turn = self.dice.randrange(6)
        ring = ring[turn:] + ring[:turn]
        cells = ring if rule['name'] in ('renban', 'sum-loop', 'region-sum') else [*ring, ring[0]]
        while rule['name'] == 'region-sum' and box_of(cells[0]) == box_of(cells[-1]):
            cells = cells[1:] + cells[:1]
        return [[*ring, ring[0]]], spelt(cells)

    def cage(self, rule):
        stroke = self.area(4)
        return [stroke], spelt(sorted(set(stroke)) if rule['shape'] == 'set' else dict.fromkeys(stroke))

    def cell(self, rule):
        cells = self.dice.sample(CELLS, rule['mostCells'] or 3)
        return [[cell] for cell in cells], spelt(sorted(cells))

    def edge(self, rule):
        first = self.dice.choice(CELLS)
        second = self.dice.choice(self.free_beside(first, [], SIDES))
        near_it = tuple(0.6 * a + 0.4 * b for a, b in zip(first, second))
        cells = [first, second] if rule['name'] in ('greater-than', 'above') else sorted([first, second])
        return [self.dice.choice([[near_it], [first, second]])], spelt(cells)

    def corner(self, rule):
        first = self.dice.randint(1, SIZE - 1), self.dice.randint(1, SIZE - 1)
        return [[moved(first, (0.5, 0.5))]], spelt(moved(first, step) for step in ((0, 0), (0, 1), (1, 0), (1, 1)))

    def outside(self, rule):
        step = self.dice.choice(CORNERS if rule['shape'] == 'diagonal' else SIDES)
        back = (-step[0], -step[1])
        first = self.dice.choice([cell for cell in CELLS if moved(cell, back) not in CELLS])
        leaning = moved(first, (0.7 * back[0], 0.7 * back[1]))
        return [self.dice.choice([[leaning], [moved(first, back), first]])], f'{spelt([first])} {DIRECTIONS[step]}'

    def groups(self, rule):
        if rule['hasPill']:
            start = self.dice.choice([cell for cell in CELLS if cell[1] < SIZE])
            pill = [start, moved(start, (0, 1))]
            arrow = self.path(4, pill, start=self.dice.choice(pill))
            return [self.dice.sample(pill, 2), arrow], f'{spelt(pill)} / {spelt(arrow[1:])}'
        first = self.area(2) if rule['form'] == 'cage' else self.path(2)
        second = self.area(2, first) if rule['form'] == 'cage' else self.path(2, first)
        tidy = sorted if rule['form'] == 'cage' else list
        return [first, second], f'{spelt(tidy(first))} / {spelt(tidy(second))}'

    def shaken(self, stroke):
        return [tuple(at + self.dice.uniform(-0.07, 0.07) for at in point) for point in stroke]


def numbers_for(rule):
    """For its required parameters."""
    special = {'weighted-sum': ['9', '1 2 1 1'], 'numbered-room': ['3']}
    usual = {'numeral': '13', 'numbers': '2', 'text': TEXTS.get(rule['name']), 'number': '2', 'total': '5'}
    return special.get(rule['name']) or [usual[one['kind']] for one in rule['parameters'] if not one['optional']]


def formula_of(text):
    result = satoku('dimacs', '-', text=text)
    return result.stderr if result.returncode else [line for line in result.stdout.splitlines() if line[0] != 'c']


class Gestures(PageTest):
    def check(self, rule, shape, seed):
        page, hand, numbers = self.page, Hand(seed), numbers_for(rule)
        strokes, cells = getattr(hand, shape)(rule)
        page.set_text(SKELETON)
        page.take('')
        page.take(rule['name'])
        comes_first = rule['name'] in (*TEXTS, 'weighted-sum')
        for field, value in zip(page.all('#clue-fields input'), numbers if comes_first else []):
            field.clear()
            field.send_keys(value)
        for stroke in strokes:
            page.drag(*hand.shaken(stroke))
        for value in [] if comes_first else numbers:
            page.keys(value, Keys.ENTER)
        page.idle()
        words = [f'"{value}"' if rule['name'] in TEXTS else value for value in numbers]
        clue = f'given {cells}={words[0]}' if rule['assigns'] else ' '.join([rule['name'], *words, cells])
        wanted = formula_of(SKELETON + clue)
        self.assertIsInstance(wanted, list, clue)
        self.assertTrue(formula_of(page.text) == wanted,
                        f'{page.text[len(SKELETON):]!r} for {clue!r}. {page.words("#activity, #clue-error")}')

    def test_every_rule_and_every_form_of_a_setters_own(self):
        self.serve(SKELETON)
        own = {rule['name']: rule for rule in self.page.ask(use='analyse', text=SKELETON)['outline']['rules']}
        cases = []
        for definition, (shape, count, numbers) in OWN.items():
            rule = own[definition.split('(')[0].replace('_', '-')]
            self.assertEqual((rule['leastGroups'] if shape == 'groups' else rule['mostCells'], len(rule['parameters'])),
                             (count, numbers), definition)
            cases.append((rule, shape))
        for rule in self.page.ask(use='reference')['reference']['rules']:
            if not rule['isTyped'] and rule['shape'] != 'none':
                cases.append((rule, 'groups' if rule['shape'] == 'groups' else rule['form']))
                cases += [(rule, 'loop')] if rule['name'] in LOOPS else []
        self.assertGreater(len(cases), 70)
        for rule, shape in cases:
            seed = f'{os.environ.get("SATOKU_SEED", 1)} {rule["name"]}'
            with self.subTest(shape=shape, seed=seed):
                self.check(rule, shape, seed)

    def test_a_line_that_would_count_a_cell_twice_does_not_close(self):
        page = self.serve(SKELETON)
        for row, name in (1, 'thirds'), (3, 'zipper'):
            page.take(name)
            page.drag((row, 1), (row, 2), (row + 1, 2), (row + 1, 1), (row, 1))
        page.has_text('thirds r1c1 r1c2 r2c2 r2c1\nzipper r3c1 r3c2 r4c2 r4c1\n')

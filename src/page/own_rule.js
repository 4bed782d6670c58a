// The dialog that makes a rule of the setter's own, from an example that suits its form.
import {svg} from './board.js';
import {button, byId, capitalised, part, withCode} from './dom.js';
import {pickUp} from './drawing.js';
import {edit} from './edits.js';
import {allRules} from './state.js';

/**
 * Each example is a name, a condition and a sentence for players. One whose condition has `n` takes a number.
 * @type {Record<string, {cells: string[], about: string, examples: string[][]}>}
 */
const forms = {
  line: {
    cells: ['cells'],
    about: '`cells` is the digits along the line, and `cells[1]` the first.',
    examples: [
      ['Not ten', 'all(a + b != 10 for a, b in pairs(cells))', 'Neighbours on a line do not sum to 10.'],
      ['Stripes', 'all((a + b) mod 2 == 1 for a, b in pairs(cells))', 'Odd and even digits take turns along a line.'],
      ['Fives', 'sum(cells) mod 5 == 0', 'The digits on a line sum to a multiple of 5.'],
    ],
  },
  cage: {
    cells: ['cells'],
    about: '`cells` is the digits in the cage.',
    examples: [
      ['Spread', 'max(cells) - min(cells) == n', 'A cage shows its highest digit minus its lowest.'],
      ['Odd count', 'count(c mod 2 == 1 for c in cells) == n', 'A cage shows how many of its digits are odd.'],
    ],
  },
  edge: {
    cells: ['a', 'b'],
    about: '`a` and `b` are the digits on its two sides.',
    examples: [
      ['Triple', 'a == 3 * b or b == 3 * a', 'Of two digits with a dot between them, one is three times the other.'],
      ['Larger', 'max(a, b) == n', 'A number between two cells is the larger of their digits.'],
    ],
  },
  corner: {
    cells: ['cells'],
    about: '`cells` is the four digits around it, in reading order.',
    examples: [['Corner sum', 'sum(cells) == n', 'A number on a corner is the sum of the four digits around it.']],
  },
  cell: {
    cells: ['c'],
    about: '`c` is the digit in the cell.',
    examples: [['Prime', 'c in [2, 3, 5, 7]', 'A digit in a circle is prime.']],
  },
  outside: {
    cells: ['cells'],
    about: '`cells` is the digits of the row or column, from the clue on.',
    examples: [
      ['First three', 'cells[1] + cells[2] + cells[3] == n', 'A clue outside is the sum of the three nearest digits.'],
    ],
  },
};

const inks = ['#00897b', '#fb8c00', '#5e35b1', '#c2187b', '#7a8500', '#2050c0'];

const dialog = part('rule-dialog', HTMLDialogElement);
const form = part('rule-form', HTMLSelectElement);
const name = part('rule-name', HTMLInputElement);
const condition = part('rule-condition', HTMLTextAreaElement);
const says = part('rule-says', HTMLTextAreaElement);
const isDirected = part('rule-directed', HTMLInputElement);

let example = ['', '', ''];

/** @param {string[]} other */
function fillIn(other) {
  [name.value, condition.value, says.value] = example = other;
  byId('rule-error').textContent = '';
}

function showForm() {
  const {about, examples} = forms[form.value];
  isDirected.disabled = !['line', 'edge'].includes(form.value);
  isDirected.checked = isDirected.checked && !isDirected.disabled;
  byId('rule-about').replaceChildren(...withCode(about));
  byId('rule-examples').replaceChildren('Start from', ...examples.map((one) => button(one[0], () => fillIn(one))));
  if ([name, condition, says].every(({value}, index) => value === example[index])) fillIn(examples[0]);
}

// The example's name and sentence would be untrue of another condition.
condition.oninput = () => {
  if (name.value === example[0]) name.value = '';
  if (says.value === example[2]) says.value = '';
};

form.onchange = showForm;
byId('new-rule').onclick = () => {
  showForm();
  dialog.showModal();
};

byId('rule-make').onclick = async (event) => {
  event.preventDefault();
  const words = name.value.toLowerCase().match(/[a-z0-9]+/g) || [];
  const hasNumber = /\bn\b/.test(condition.value) && !/\b(for|let)\s+n\b/.test(condition.value);
  const parameters = [...hasNumber ? ['n'] : [], ...forms[form.value].cells];
  const taken = allRules().map(({colour}) => colour);
  const colour = form.value === 'outside' ? '' : inks.find((ink) => !taken.includes(ink)) || '';
  const define = {
    name: words.join('_'),
    parameters,
    condition: condition.value,
    form: form.value,
    colour,
    isDirected: isDirected.checked,
    says: says.value
  };
  if (!await edit({define}, ({message}) => byId('rule-error').textContent = capitalised(message))) return;
  dialog.close();
  fillIn(['', '', '']);
  pickUp(words.join('-'));
  svg.focus();
};

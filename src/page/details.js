// The Puzzle tab: the title, the rule text and the shape of the grid, each of which is a header of the text.
import {offer, part} from './dom.js';
import {pickUp} from './drawing.js';
import {edit} from './edits.js';
import {outline, puzzleNumber} from './state.js';

const typingPause = 600;  // in milliseconds
const sides = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 25];

const prose = {
  title: part('title', HTMLTextAreaElement),
  author: part('author', HTMLInputElement),
  rules: part('prose', HTMLTextAreaElement),
};
const [size, columns, lowest, highest, boxes] =
    ['size', 'columns', 'lowest', 'highest', 'boxes'].map((id) => part(id, HTMLSelectElement));
const fog = part('fog', HTMLInputElement);

/** @type {Set<HTMLElement>} The fields that are ahead of the text. */
const unwritten = new Set();

function fit() {
  for (const field of [prose.title, prose.rules]) {
    field.style.height = '0';
    field.style.height = `${field.scrollHeight + 2}px`;
  }
}
new ResizeObserver(fit).observe(prose.author);

let timer = 0;
let isRefused = false;

export function writeProse() {
  isRefused = false;
  clearTimeout(timer);
  for (const [header, field] of Object.entries(prose).filter(([, one]) => unwritten.has(one))) {
    const value = field.value;
    edit({headers: {[header]: value.trim() || null}}).then((isMade) => {
      isRefused = isRefused || !isMade;
      if (isMade && field.value === value) unwritten.delete(field);
    });
  }
}

for (const field of Object.values(prose)) {
  field.addEventListener('blur', writeProse);
  field.addEventListener('input', () => {
    unwritten.add(field);
    fit();
    clearTimeout(timer);
    timer = setTimeout(writeProse, typingPause);
  });
}
prose.title.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  prose.author.focus();
});

/**
 * @param {HTMLSelectElement} select
 * @param {number[]} usual
 * @param {number} present
 */
const offerNumbers = (select, usual, present) =>
    offer(select, [...new Set([...usual, present])].sort((a, b) => a - b).map(String), String(present));

/**
 * @param {HTMLInputElement|HTMLTextAreaElement} field
 * @param {string} value
 */
function fill(field, value) {
  if (!unwritten.has(field) && field.value.trim() !== value) field.value = value;
}

function show() {
  const known = outline.value;
  if (!known) return;
  fill(prose.title, known.title === 'Untitled' ? '' : known.title);
  fill(prose.rules, known.prose);
  fill(prose.author, known.author);
  fit();
  offerNumbers(size, sides, known.gridSize[0]);
  offerNumbers(columns, sides, known.gridSize[1]);
  offerNumbers(lowest, [0, 1], known.digits[0]);
  offerNumbers(highest, [2, ...sides], known.digits[1]);
  boxes.value = known.boxes.length === 0 ? 'none' : known.isJigsaw ? 'jigsaw' : '';
  fog.checked = known.lit !== null;
}

/** @param {Record<string, ?string>} headers They change together, as one step to undo. */
const setHeaders = (headers) => edit({headers}).then(show);

// The digits and the boxes of another size would not fit.
size.onchange = () => setHeaders({digits: null, boxes: null, size: size.value});
columns.onchange = () => setHeaders(
    {digits: null, boxes: null, size: size.value === columns.value ? size.value : `${size.value}x${columns.value}`});
lowest.onchange = () => {
  const [from, to] = outline.value ? outline.value.digits : [1, 9];
  setHeaders({digits: `${lowest.value}..${to - from + Number(lowest.value)}`});
};
highest.onchange = () => setHeaders({digits: `${lowest.value}..${highest.value}`});
boxes.onchange = () => boxes.value === 'jigsaw' ? pickUp(':regions') : setHeaders({boxes: boxes.value || null});
fog.onchange = () => fog.checked ? setHeaders({fog: ''}).then(() => pickUp(':fog')) :
                                   setHeaders({reveal: null, fog: null}).then(() => pickUp(''));
outline.watch(show);
outline.watch(() => isRefused && writeProse());  // the server may be back
puzzleNumber.watch(() => unwritten.clear());

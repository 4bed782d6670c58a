// Test-solving. The player's digits and pencil marks are no part of the text.
import {has, isSame, nameOf} from './cells.js';
import {byId, capitalised, part, shape, withCode} from './dom.js';
import {centreOf, square} from './overlay.js';
import {run} from './runs.js';
import {boardCells, boards, currentClues, isCurrent, isPlaying, outline, panel, puzzleNumber, showBoard, text, wantedView, watchAll, Watched} from './state.js';

/** @typedef {{cell: Cell, digits: number[], isPencil: boolean}} Played */

export const isPencilling = new Watched(false);
const entries = new Watched(/** @type {Played[]} */ ([]));
/** @type {Played[][]} */
const past = [];
const message = byId('play-message');

/** @param {Played[]} next */
function change(next) {
  past.push(entries.value);
  entries.set(next);
}

export const takeBack = () => past.length > 0 && entries.set(past.pop() || []);

const openCells = () => {
  const isGiven = (/** @type {Clue} */ {rule, form}) =>
      rule === 'given' && form && !form.layer && /^\d+$/.test(form.arguments[0]);
  const given = currentClues().filter(isGiven).flatMap(({cells}) => cells);
  return boardCells().filter((cell) => !has(given, cell));
};

/** An edit may have taken a cell or a digit away. */
function liveEntries() {
  const [open, [lowest, highest]] = [openCells(), outline.value ? outline.value.digits : [0, 0]];
  return entries.value.filter(
      ({cell, digits}) => has(open, cell) && digits.every((one) => one >= lowest && one <= highest));
}

/**
 * A digit in several cells is a pencil mark. One that they all have already goes.
 * @param {Cell[]} cells
 * @param {?number} digit Nothing empties them.
 * @param {boolean} asPencil
 */
export function enter(cells, digit, asPencil) {
  const others = entries.value.filter(({cell}) => !has(cells, cell));
  if (digit === null) return change(others);
  const isPencil = asPencil || cells.length > 1;
  const present =
      cells.map((cell) => entries.value.find((one) => isSame(cell, one.cell)) || {cell, digits: [], isPencil});
  const isAlike = (/** @type {Played} */ one) => one.isPencil === isPencil;
  const goes = present.filter(isAlike).every(({digits}) => digits.includes(digit)) && present.some(isAlike);
  const next = present.map((one) => {
    if (isPencil && !one.isPencil) return one;
    const rest = isPencil ? one.digits.filter((other) => other !== digit) : [];
    return {cell: one.cell, digits: goes ? rest : [...rest, digit].sort((a, b) => a - b), isPencil};
  });
  change([...others, ...next.filter(({digits}) => digits.length > 0)]);
}

/** @param {Cell[]} marked */
function showEntries(marked = [], kind = 'wrong') {
  const marks = liveEntries().map(({cell, digits, isPencil}) => {
    const words = digits.join(digits.some((digit) => digit > 9) ? ' ' : '');
    const size = isPencil ? Math.min(20, 100 / words.length) : 44;
    return shape('text', {...centreOf(cell), 'font-size': size}, words);
  });
  part('played', SVGGElement).replaceChildren(...marked.map((cell) => square(cell, kind)), ...marks);
}

const isFilled = () => liveEntries().filter(({isPencil}) => !isPencil).length === openCells().length;

/** @param {Events['mistakes']} mistakes */
function showMistakes({wrong, conflicting, isBroken}) {
  const names = (/** @type {Cell[]} */ cells) => cells.map(nameOf).join(', ');
  message.textContent = isBroken ? 'The puzzle has no solution, whatever you enter.' :
      wrong.length > 0           ? `No solution has what you entered in ${names(wrong)}.` :
                conflicting.length > 0 ? `No solution has all that you entered in ${names(conflicting)}.` :
                isFilled() ? 'Solved.' :
                             'No mistake so far.';
  showEntries([...wrong, ...conflicting]);
}

/** @param {''|'hint'|'mistakes'} ask */
function play(ask) {
  run('Following your solve', {use: 'play', entries: liveEntries(), ask}, {
    board: (board) =>
        board.view === 'hint' ? showBoard(board) : boards.set({...boards.value, play: board, hint: undefined}),
    mistakes: showMistakes,
    repeats: ({cells}) => showEntries(cells),
    hint: (hint) => (message.replaceChildren(...withCode(hint.text)), showEntries(hint.cells, 'hinted')),
    error: (problem) => message.textContent = capitalised(problem.message),
  });
}

function follow() {
  part('played', SVGGElement).style.display = isPlaying() ? '' : 'none';
  if (!isPlaying() || !isCurrent.value) return;
  if (wantedView.value === 'hint') wantedView.set(null);
  message.replaceChildren();
  byId('play-prose').textContent = outline.value && outline.value.prose;
  showEntries();
  play(isFilled() ? 'mistakes' : '');
}

// A reload goes on with the same solve. Storage may be switched off or full.
const storageKey = 'satoku-play';
window.addEventListener('pagehide', () => {
  try {
    sessionStorage.setItem(storageKey, JSON.stringify([text.value, entries.value, isPlaying()]));
  } catch {
    // Then it starts afresh.
  }
});

export function resumePlay() {
  try {
    const [played, kept, wasPlaying] = JSON.parse(sessionStorage.getItem(storageKey) || '[]');
    if (played !== text.value) return;
    entries.set(kept);
    if (wasPlaying) panel.set('play');
  } catch {
    // Likewise.
  }
}

byId('hint').onclick = () => play('hint');
byId('mistakes').onclick = () => play('mistakes');
byId('restart').onclick = () => change([]);
puzzleNumber.watch(() => {
  past.length = 0;
  entries.set([]);
});
watchAll([entries, panel, isCurrent], follow);

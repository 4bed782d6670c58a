// Shows a picture of the puzzle, with the selection over it.
import {has, nameOf} from './cells.js';
import {button, byId, make, part, shape} from './dom.js';
import {boards, chosenClue, currentClues, outline, selection, wantedView, Watched} from './state.js';

export const cellSize = 64;
const mostLegendRows = 100;
export const svg = part('board', SVGSVGElement);

/** Where the arrow keys start from. */
export const cursor = new Watched(/** @type {Cell} */ ([1, 1]));

/** @type {Record<View, string>} */
const viewNames = {
  clues: 'Clues',
  candidates: 'Candidates',
  solution: 'Solution',
  difference: 'Difference',
  conflict: 'Conflict',
  spare: 'Spare',
  detail: 'Detail',
  step: 'Step',
};

/** @type {?Board} */
let lastClues = null;
/** @type {?Board} */
let shown = null;

/**
 * @param {Board} board
 * @param {SVGElement} holder
 * @param {SVGSVGElement} frame
 * @param {number[]} least Bounds that it shows in any case.
 */
export function paint(board, holder, frame, least = board.bounds) {
  holder.replaceChildren(new DOMParser().parseFromString(board.svg, 'image/svg+xml').documentElement);
  const [left, top] = [0, 1].map((side) => Math.min(board.bounds[side] - 0.1, least[side]));
  const [right, bottom] = [2, 3].map((side) => Math.max(board.bounds[side] + 0.1, least[side]));
  frame.setAttribute('viewBox', [left, top, right - left, bottom - top].map((length) => length * cellSize).join(' '));
}

/** A solution among several, and the candidates of a blank grid, are only shown if they are asked for. */
function chosenView() {
  const all = boards.value;
  if (wantedView.value && all[wantedView.value]) return wantedView.value;
  if (all.conflict) return 'conflict';
  if (all.candidates && currentClues().length > 0) return 'candidates';
  return all.solution && byId('verdict').dataset.state === 'unique' ? 'solution' : 'clues';
}

/** @param {Board['legend'][number]} entry */
function legendRow({key, colour, text}) {
  const sign = make('span', {className: key ? 'key' : ''}, key);
  sign.style.color = colour;
  return make('li', {}, sign, make('span', {}, text));
}

/** @type {Map<View, HTMLButtonElement>} */
const tabs = new Map();
for (const view of /** @type {View[]} */ (Object.keys(viewNames))) {
  tabs.set(view, Object.assign(button(viewNames[view], () => wantedView.set(view)), {id: `view-${view}`}));
}
byId('views').append(...tabs.values());

function showPicture() {
  const view = chosenView();
  lastClues = boards.value.clues || lastClues;
  const board = boards.value[view] || lastClues;
  for (const [name, tab] of tabs) {
    tab.hidden = name !== 'clues' && !boards.value[name];
    tab.setAttribute('aria-pressed', String(name === view));
  }
  const scene = part('scene', SVGGElement);
  scene.classList.toggle('stale', !boards.value.clues);
  if (!board || board === shown || !outline.value) return;
  shown = board;
  scene.dataset.view = board.view;
  paint(board, scene, svg, [-1, -1, outline.value.width + 1, outline.value.height + 1]);
  const ofClues = new Set(lastClues ? lastClues.legend.map(({text}) => text) : []);
  const resultsFirst = [...board.legend].sort((a, b) => Number(ofClues.has(a.text)) - Number(ofClues.has(b.text)));
  byId('legend').replaceChildren(...resultsFirst.slice(0, mostLegendRows).map(legendRow));
}

/**
 * @param {Cell} cell
 * @param {string} kind
 */
function square([row, column], kind, inset = 2) {
  const side = cellSize - 2 * inset;
  const corner = {x: (column - 1) * cellSize + inset, y: (row - 1) * cellSize + inset};
  return shape('rect', {class: kind, ...corner, width: side, height: side, rx: 4});
}

/** @param {Cell} cell */
const centreOf = ([row, column]) => ({x: (column - 0.5) * cellSize, y: (row - 0.5) * cellSize});

/** @param {?Outline} known */
function showPlaces(known) {
  if (!known) return;
  const places = [];
  for (let row = 0; row <= known.height + 1; ++row) {
    for (let column = 0; column <= known.width + 1; ++column) {
      const isInside = row > 0 && column > 0 && row <= known.height && column <= known.width;
      if (!isInside) places.push(square([row, column], '', 6));
    }
  }
  const label = (/** @type {number} */ x, /** @type {number} */ y, /** @type {string} */ name) =>
      shape('text', {x, y}, name);
  for (let row = 1; row <= known.height; ++row) places.push(label(-52, centreOf([row, 0]).y + 4, `r${row}`));
  for (let column = 1; column <= known.width; ++column) places.push(label(centreOf([0, column]).x, -50, `c${column}`));
  part('places', SVGGElement).replaceChildren(...places);
}

function showSelection() {
  const groups = selection.value;
  const clue = chosenClue.value === null ? null : currentClues()[chosenClue.value];
  const marks = (clue ? clue.cells : []).map((cell) => square(cell, 'clue', 6));
  groups.forEach((cells, group) => {
    marks.push(shape('polyline', {class: 'order', points: cells.map(centreOf).map(({x, y}) => `${x},${y}`).join(' ')}));
    cells.forEach((cell, index) => {
      if (has(cells.slice(0, index), cell)) return;
      marks.push(square(cell, 'cell'));
      const name =
          (groups.length > 1 ? String.fromCharCode(97 + group % 26) : '') + (cells.length > 1 ? index + 1 : '');
      marks.push(shape('text', {x: centreOf(cell).x + 27, y: centreOf(cell).y + 26}, name));
    });
  });
  part('selected', SVGGElement).replaceChildren(...marks, square(cursor.value, 'cursor', 7));
  byId('spoken').textContent =
      `At ${nameOf(cursor.value)}. Selected: ${groups.flat().map(nameOf).join(' ') || 'nothing'}.`;
}

boards.watch(showPicture);
wantedView.watch(showPicture);
outline.watch(showPlaces);
selection.watch(showSelection);
chosenClue.watch(showSelection);
cursor.watch(showSelection);

// Shows a picture of the puzzle, with its legend.
import {button, byId, make, part, shape} from './dom.js';
import {layoutTools} from './layout_tools.js';
import {boards, currentClues, isPlaying, outline, panel, ruleNamed, tool, wantedView, watchAll} from './state.js';

export const cellSize = 64;
const mostLegendRows = 100;
const overhang = 0.1;  // in cells: a picture's bounds only estimate its text, which is taller in some fonts
export const svg = part('board', SVGSVGElement);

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
  play: 'Play',
  hint: 'Hint',
};

/** @type {?Board} */
let lastClues = null;
/** @type {?Board} */
let shown = null;

/**
 * @param {{svg: string}} board
 * @param {SVGElement} holder
 */
export const paint = (board, holder) =>
    holder.replaceChildren(new DOMParser().parseFromString(board.svg, 'image/svg+xml').documentElement);

/**
 * @param {SVGSVGElement} picture
 * @param {number[]} bounds In cells.
 */
export const frame = (picture, [left, top, right, bottom], margin = 0) => picture.setAttribute('viewBox', [
  left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin
].map((length) => length * cellSize).join(' '));

/** @type {View[]} They come with every verdict, so a choice among them lasts. */
const lastingViews = ['clues', 'candidates', 'solution', 'difference'];
/** @type {?View} */
let lastingView = null;
wantedView.watch((view) => lastingView = view && lastingViews.includes(view) ? view : lastingView);

/** @type {Partial<Record<View, string>>} Their own legends spell out each clue. */
const notes = {
  conflict: 'The clues on red cannot all hold.',
  spare: 'The faded clues are needed. Any one of the others can go.',
};

/** @param {View} view */
const suitsMode = (view) => isPlaying() === (view === 'play' || view === 'hint');

/** A solution among several, and the candidates of a blank grid, are only shown if they are asked for. */
function chosenView() {
  const [all, wanted] = [boards.value, wantedView.value];
  if (layoutTools.has(tool.value)) return 'clues';
  if (wanted && all[wanted] && suitsMode(wanted)) return wanted;
  if (isPlaying()) return 'play';
  if (all.conflict) return 'conflict';
  if (lastingView && all[lastingView]) return lastingView;
  if (outline.value && outline.value.lit) return 'clues';  // only they show the fog
  if (all.candidates && currentClues().length > 0) return 'candidates';
  return all.solution && byId('verdict').dataset.state === 'unique' ? 'solution' : 'clues';
}

/** @param {Board['legend'][number]} entry */
function legendRow({key, colour, text, name}) {
  const sign = make('span', {className: key ? 'key' : ''}, key);
  sign.style.color = colour;
  return make('li', {}, sign, make('span', {}, name && make('span', {className: 'quiet'}, `${name}: `), text));
}

/** @type {Map<View, HTMLButtonElement>} */
const tabs = new Map();
for (const view of /** @type {View[]} */ (Object.keys(viewNames))) {
  tabs.set(view, Object.assign(button(viewNames[view], () => wantedView.set(view)), {id: `view-${view}`}));
}
byId('views').append(...tabs.values());

/**
 * The labels stand clear of all that is drawn. There is room for outside clues only while they are in use.
 * @param {Board} board
 * @param {Outline} known
 */
function showMargin({bounds}, {height, width}) {
  const labelRoom = Math.max(height, width) / 22;  // in cells, so that it is much the same on the screen
  const rule = ruleNamed(tool.value);
  const room = rule && rule.form === 'outside' ? 1 : 0;
  const [left, top] = [0, 1].map((side) => Math.min(bounds[side], -room));
  frame(
      svg, [left - labelRoom, top - labelRoom, Math.max(bounds[2], width + room), Math.max(bounds[3], height + room)],
      overhang);
  const label = (/** @type {number} */ x, /** @type {number} */ y, /** @type {string} */ name) =>
      shape('text', {x: x * cellSize, y: y * cellSize, 'font-size': labelRoom * cellSize / 2.2}, name);
  const marks = [];
  for (let row = 0; room && row <= height + 1; ++row) {
    for (let column = 0; column <= width + 1; ++column) {
      if (row === 0 || column === 0 || row > height || column > width)
        marks.push(shape('circle', {cx: (column - 0.5) * cellSize, cy: (row - 0.5) * cellSize, r: 3}));
    }
  }
  const away = labelRoom / 2 + overhang;
  for (let row = 1; row <= height; ++row) marks.push(label(left - away, row - 0.5, `r${row}`));
  for (let column = 1; column <= width; ++column) marks.push(label(column - 0.5, top - away, `c${column}`));
  part('places', SVGGElement).replaceChildren(...marks);
}

function showPicture() {
  const view = chosenView();
  lastClues = boards.value.clues || lastClues;
  const board = boards.value[view] || (isPlaying() && shown && shown.view === 'play' ? shown : lastClues);
  for (const [name, tab] of tabs) {
    tab.hidden = !suitsMode(name) || (name !== 'clues' && !boards.value[name]);
    tab.setAttribute('aria-pressed', String(name === view));
  }
  const scene = part('scene', SVGGElement);
  scene.classList.toggle('stale', !boards.value.clues);
  if (!board || !outline.value || !lastClues) return;
  showMargin(board, outline.value);
  if (board === shown) return;
  shown = board;
  svg.dataset.view = board.view;
  paint(board, scene);
  const ofClues = new Set(lastClues.legend.map(({text}) => text));
  const results = board.legend.filter(({text}) => !ofClues.has(text) && board.view !== 'play').slice(0, mostLegendRows);
  byId('result-legend').replaceChildren(...board.view in notes ? [notes[board.view] || ''] : results.map(legendRow));
  for (const id of ['legend', 'play-legend'])
    byId(id).replaceChildren(...lastClues.legend.slice(0, mostLegendRows).map(legendRow));
}

watchAll([boards, wantedView, tool, panel], showPicture);

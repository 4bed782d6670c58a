// The mouse, a pen and fingers on the board.
import {cellSize, svg} from './board.js';
import {eachOnce, has, runTo, standsAt, toggled} from './cells.js';
import {draw, planFor} from './drawing.js';
import {inTurn} from './edits.js';
import {writeTyped} from './fields.js';
import {layoutTools} from './layout_tools.js';
import {ghostOf, showPreview, square} from './overlay.js';
import {boardCells, boards, chooseAlone, chosenClue, currentClues, cursor, isPlaying, outline, ruleNamed, selection, tool} from './state.js';
import {pinch} from './zoom.js';

// From a cell's centre, so that a line can pass between two cells diagonally.
const reachOfLines = 0.42;

/** @type {?Stroke} */
let stroke = null;
/** @type {Cell[]} The selection that the stroke adds to. */
let kept = [];
/** @type {Cell[]} Since its last cell, the stroke has crossed these, but only near their borders. */
let skimmed = [];
/** @type {Map<number, Point>} */
const fingers = new Map();

/** @param {Cell} place A cell, a hole or a place in the margin. */
export function isInReach([row, column]) {
  const known = outline.value;
  return Boolean(known && row >= 0 && column >= 0 && row <= known.height + 1 && column <= known.width + 1);
}

/** @param {PointerEvent} event */
function pointUnder({clientX, clientY}) {
  const {x, y} = new DOMPoint(clientX, clientY).matrixTransform((svg.getScreenCTM() || new DOMMatrix()).inverse());
  return {x: x / cellSize, y: y / cellSize};
}

/**
 * @param {Point} point
 * @returns {Cell}
 */
const placeAt = ({x, y}) => [Math.floor(y) + 1, Math.floor(x) + 1];

/** @param {Cell} place */
const canBePassed = (place) => has(boardCells(), place) || (tool.value === ':holes' && isInReach(place));

/** @param {Cell} place */
export const cluesOn = (place) => currentClues().flatMap((clue, index) => standsAt(clue, place) ? [index] : []);

/**
 * The clue whose shape is there, or else any on that cell, as a cage is. A click on its number selects no cell, so
 * that the digits go to that number.
 * @param {PointerEvent} event
 */
function chooseUnder(event) {
  const shapes = boards.value.clues ? document.elementsFromPoint(event.clientX, event.clientY) : [];  // unless stale
  const hit = shapes.find((element) => element.hasAttribute('data-clue'));
  const index = hit ? Number(hit.getAttribute('data-clue')) : cluesOn(placeAt(pointUnder(event)))[0];
  const isClue = index < currentClues().length && currentClues()[index].rule !== 'given';
  if (isClue && hit instanceof SVGTextElement) selection.set([]);
  chosenClue.set(isClue ? index : null);
}

/**
 * @param {Stroke} one
 * @param {boolean} isHover
 */
export function preview(one, isHover) {
  const rule = ruleNamed(tool.value);
  if (layoutTools.has(tool.value)) return showPreview(one.trace.filter(canBePassed).map((cell) => square(cell, '', 4)));
  if (!rule) return showPreview();
  const {erase, problem, ...plan} = planFor(rule, one);
  if (isHover && (problem || rule.form === 'line')) return showPreview();
  const erased = erase === undefined ? undefined : currentClues()[erase].form;
  const shown =
      rule.form === 'cell' && rule.mostCells === 0 ? {groups: [one.trace.filter(canBePassed)]} : erased || plan;
  showPreview(ghostOf(rule, shown), erased || problem ? 'refused' : '');
}

function follow() {
  if (!stroke) return;
  if (tool.value) return preview(stroke, false);
  const cells = stroke.trace.filter(canBePassed);
  selection.set(stroke.reshapes && cells.length > 0 ? toggled(kept, cells) : cells);
}

/**
 * A step to a neighbour may cut a corner. Further than that, the stroke takes the cells that it skimmed.
 * @param {Stroke} one
 * @param {boolean} hasArrived In the middle of the last of them.
 */
function goOn({trace}, hasArrived) {
  const [tip, end] = [() => trace[trace.length - 1], skimmed[skimmed.length - 1]];
  const way = end && runTo(tip(), end).length > 1 ? eachOnce(skimmed) : hasArrived ? [end] : [];
  for (const place of way) trace.push(...runTo(tip(), place).filter(canBePassed));
  skimmed = [];
}

function drop() {
  stroke = null;
  showPreview();
}

svg.addEventListener('pointerdown', (event) => {
  if (event.button !== 0) return;
  svg.setPointerCapture(event.pointerId);
  fingers.set(event.pointerId, {x: event.clientX, y: event.clientY});
  if (fingers.size > 1) return drop();
  writeTyped();
  svg.classList.remove('by-keys');
  const point = pointUnder(event);
  if (!isInReach(placeAt(point))) return chooseAlone(null);
  stroke = {trace: [placeAt(point)], point, reshapes: event.shiftKey || event.ctrlKey || event.metaKey};
  [kept, skimmed] = [selection.value, []];
  cursor.set(stroke.trace[0]);
  follow();
});

svg.addEventListener('pointermove', (event) => {
  const before = [...fingers.values()];
  if (fingers.has(event.pointerId)) fingers.set(event.pointerId, {x: event.clientX, y: event.clientY});
  if (fingers.size > 1) return pinch(before, [...fingers.values()]);
  const point = pointUnder(event);
  const place = placeAt(point);
  if (!stroke) return fingers.size === 0 && preview({trace: [place], point, reshapes: event.shiftKey}, true);
  if (!canBePassed(place)) return;
  skimmed.push(place);
  if (Math.hypot(point.x - place[1] + 0.5, point.y - place[0] + 0.5) > reachOfLines) return;
  goOn(stroke, true);
  cursor.set(place);
  follow();
});

svg.addEventListener('pointerup', (event) => {
  fingers.delete(event.pointerId);
  if (stroke) goOn(stroke, false);
  follow();
  const done = stroke;
  stroke = null;
  if (!done) return;
  if (tool.value) return void draw(done).then(() => stroke || showPreview());
  const isClick = done.trace.length === 1 && !done.reshapes && !isPlaying();
  inTurn(() => isClick ? chooseUnder(event) : chosenClue.set(null));
});

svg.addEventListener('pointercancel', (event) => {
  fingers.delete(event.pointerId);
  drop();
});
svg.addEventListener('pointerleave', () => stroke || showPreview());
tool.watch(drop);

// A smaller board may lack the selected cells.
outline.watch(() => {
  if (!selection.value.every(isInReach)) selection.set([]);
  if (!isInReach(cursor.value)) cursor.set([1, 1]);
});

// The mouse and the keys on the board.
import {cellSize, cursor, svg} from './board.js';
import {directions, has, isSame, moved, runTo, standsAt} from './cells.js';
import {goToForm, goToSearch, isAdding, isMoving, pick, typeIntoForm} from './clue_panel.js';
import {edit} from './edits.js';
import {boards, chosenClue, currentClues, outline, selection} from './state.js';

const reach = 0.42;  // from a cell's centre, so that a drag can pass between two cells diagonally
const borderReach = 0.16;
const numberPause = 900;  // milliseconds within which two keys make one number

/** @param {Cell} cell */
const isOnBoard = (cell) => Boolean(outline.value && has(outline.value.cells, cell));

/** @param {Cell} place A cell, a hole or a place in the margin. */
function isInReach([row, column]) {
  const known = outline.value;
  return Boolean(known && row >= 0 && column >= 0 && row <= known.height + 1 && column <= known.width + 1);
}

const selectedCells = () => selection.value.flat().filter(isOnBoard);
const lastGroup = () => (selection.value[selection.value.length - 1] || []).filter(isOnBoard);

/** @param {Cell[]} cells */
const setLastGroup = (cells) => selection.set([...selection.value.slice(0, -1), cells]);

/** @param {Cell} cell */
const cluesOn = (cell) => currentClues().flatMap((clue, index) => standsAt(clue, cell) ? [index] : []);

/** @param {Cell} place After `Next group` it starts that group, and otherwise a new selection. */
function start(place) {
  const isWaiting = selection.value.length > 1 && lastGroup().length === 0 && isOnBoard(place);
  if (isWaiting) return setLastGroup([place]);
  selection.set([[place]]);
}

/** @param {Cell} cell */
function toggle(cell) {
  const cells = lastGroup();
  if (isOnBoard(cell))
    setLastGroup(has(cells, cell) ? cells.filter((other) => !isSame(other, cell)) : [...cells, cell]);
}

/** @param {Cell} to A step back takes the last cell away, and one to the start closes a loop. */
function extend(to) {
  const cells = lastGroup();
  if (cells.length === 0 || !isOnBoard(to) || isSame(to, cells[cells.length - 1])) return;
  if (cells.length > 1 && isSame(to, cells[cells.length - 2])) return setLastGroup(cells.slice(0, -1));
  const isNew = (/** @type {Cell} */ cell) => isOnBoard(cell) && !has(cells.slice(cells.length > 2 ? 1 : 0), cell);
  setLastGroup([...cells, ...runTo(cells[cells.length - 1], to).filter(isNew)]);
}

/** @param {PointerEvent} event */
function placeUnder(event) {
  const toScreen = svg.getScreenCTM() || new DOMMatrix();
  const {x, y} = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
  /** @type {Cell} */
  const place = [Math.floor(y / cellSize) + 1, Math.floor(x / cellSize) + 1];
  // The cells that meet at the middle of an edge or at a corner, if the pointer is there.
  const [across, down] = [x, y].map((length) => Math.round(2 * length / cellSize) / 2);
  const sides = (/** @type {number} */ at) => Number.isInteger(at) ? [at, at + 1] : [Math.ceil(at)];
  const around = sides(down).flatMap((row) => sides(across).map((column) => /** @type {Cell} */ ([row, column])));
  const isThere = Math.hypot(x / cellSize - across, y / cellSize - down) < borderReach && around.every(isOnBoard);
  return {
    place,
    around: isThere ? around : [place],
    offset: Math.hypot(x / cellSize - place[1] + 0.5, y / cellSize - place[0] + 0.5)
  };
}

/**
 * The one whose shape is there; or, unless a rule waits to be added, any on that cell, as a cage is.
 * @param {PointerEvent} event
 */
function clueUnder(event) {
  const hit =
      document.elementsFromPoint(event.clientX, event.clientY).find((element) => element.hasAttribute('data-clue'));
  if (hit && boards.value.clues) return Number(hit.getAttribute('data-clue'));
  const [first = null] = isAdding() ? [] : cluesOn(placeUnder(event).place);
  return first;
}

let isClick = false;

svg.addEventListener('pointerdown', (event) => {
  const {place} = placeUnder(event);
  if (event.button !== 0) return;
  const isAddition = event.shiftKey || event.ctrlKey || event.metaKey;
  isClick = !isAddition;
  if (!isInReach(place)) return isClick = false, selection.set([]);
  svg.setPointerCapture(event.pointerId);
  cursor.set(place);
  isAddition ? toggle(place) : start(place);
});

svg.addEventListener('pointermove', (event) => {
  const {place, offset} = placeUnder(event);
  if (!svg.hasPointerCapture(event.pointerId) || offset > reach || isSame(place, cursor.value) || !isOnBoard(place))
    return;
  isClick = false;
  cursor.set(place);
  extend(place);
});

svg.addEventListener('pointerup', (event) => {
  const isPlainClick = isClick && selection.value.length < 2;
  if (isPlainClick) selection.set([placeUnder(event).around]);
  if (!isMoving()) chosenClue.set(isPlainClick ? clueUnder(event) : null);
  isClick = false;
});

let lastNumber = {value: 0, time: 0};
selection.watch(() => lastNumber.time = 0);

/** @param {number} key */
function typeDigit(key) {
  const longer = lastNumber.value * 10 + key;
  const goesOn = Date.now() - lastNumber.time < numberPause && outline.value && longer <= outline.value.highestDigit;
  lastNumber = {value: goesOn ? longer : key, time: Date.now()};
  edit({cells: selectedCells(), digit: lastNumber.value});
}

function deleteHere() {
  const cells = selectedCells();
  const isGiven = (/** @type {Clue} */ clue) => clue.rule === 'given' && clue.cells.some((cell) => has(cells, cell));
  if (chosenClue.value !== null && !currentClues().some(isGiven)) return edit({erase: [chosenClue.value]});
  return edit({cells, digit: null});
}

/**
 * @param {Cell} step
 * @param {KeyboardEvent} event
 */
function move(step, event) {
  const place = moved(cursor.value, step);
  if (!isInReach(place)) return;
  if (event.shiftKey && lastGroup().length === 0) start(cursor.value);
  cursor.set(place);
  if (event.ctrlKey || event.metaKey) return;
  if (!isMoving()) chosenClue.set(null);
  if (event.shiftKey) return extend(place);
  if (selection.value.length < 2 || lastGroup().length > 0) start(place);
}

export function nextGroup() {
  if (lastGroup().length > 0) selection.set([...selection.value, []]);
  svg.focus();
}

function nextClue() {
  const clues = cluesOn(cursor.value);
  if (clues.length > 0)
    chosenClue.set(clues[(clues.indexOf(chosenClue.value === null ? -1 : chosenClue.value) + 1) % clues.length]);
}

function clear() {
  if (selection.value.length === 0) pick('');
  selection.set([]);
  chosenClue.set(null);
}

/** @type {Record<string, () => void>} */
const actions = {
  ' ': () => toggle(cursor.value),
  '/': goToSearch,
  'backspace': () => edit({cells: selectedCells(), digit: null}),
  'c': nextClue,
  'delete': deleteHere,
  'enter': goToForm,
  'escape': clear,
  'g': nextGroup,
};

svg.addEventListener('keydown', (event) => {
  const key = event.key.toLowerCase();
  if (key.startsWith('arrow') && !event.altKey) {
    move(directions[key.slice('arrow'.length)], event);
  } else if (event.metaKey || event.altKey || (event.ctrlKey && key !== ' ')) {
    return;
  } else if (/^\d$/.test(key)) {
    if (selection.value.length === 0) start(cursor.value);
    const isOneCell = selectedCells().length === 1;
    if ((isOneCell || !typeIntoForm(key)) && selectedCells().length > 0) typeDigit(Number(key));
  } else if (key in actions) {
    actions[key]();
  } else {
    return;
  }
  event.preventDefault();
});

// A smaller board may lack the selected cells.
outline.watch(() => {
  if (!selection.value.flat().every(isInReach)) selection.set([]);
  if (!isInReach(cursor.value)) cursor.set([1, 1]);
});

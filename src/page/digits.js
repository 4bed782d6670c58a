// Where a digit goes, from a key or from the pad: into a clue's number, a player's grid, or a given.
import {eachOnce, has} from './cells.js';
import {button, byId, make} from './dom.js';
import {edit, inTurn, isEditing} from './edits.js';
import {activeField, isTypedInto, typeIntoField, writeTyped} from './fields.js';
import {enter, isPencilling} from './play.js';
import {complain} from './runs.js';
import {boardCells, chosen, chosenClue, currentClues, isPlaying, outline, panel, selection, tool, watchAll} from './state.js';

const numberPause = 900;  // milliseconds within which two keys make one number
const digitsAColumn = 12;

const selectedCells = () => eachOnce(selection.value).filter((cell) => has(boardCells(), cell));

/**
 * @param {Cell[]} cells
 * @param {number} digit
 * @param {boolean} isPencil
 */
function put(cells, digit, isPencil) {
  if (cells.length === 0) return complain({message: 'select a cell first'});
  if (isPlaying()) return enter(cells, digit, isPencil || isPencilling.value);
  if (cells.length > 1)
    return complain({message: 'pick a tool for these cells, or select just one to give it a digit'});
  edit({cells, digit});
}

let lastNumber = {value: 0, time: 0};
selection.watch(() => lastNumber.time = 0);

/**
 * @param {number} key
 * @param {boolean} isPencil
 */
export function typeDigit(key, isPencil) {
  const longer = lastNumber.value * 10 + key;
  const goesOn = Date.now() - lastNumber.time < numberPause && outline.value && longer <= outline.value.digits[1];
  const value = goesOn && lastNumber.value > 0 ? longer : key;
  const cells = tool.value ? null : selectedCells();  // a stroke may still be on its way
  lastNumber = {value, time: Date.now()};
  if (cells && cells.length > 0 && !isTypedInto()) return put(cells, value, isPencil);
  inTurn(() => isTypedInto() ? typeIntoField(String(key)) : put(cells || selectedCells(), value, isPencil));
}

/** @param {boolean} takesClue If the selected cells have no givens, the chosen clue goes. */
export function erase(takesClue) {
  const cells = selectedCells();
  if (isPlaying()) return enter(cells, null, false);
  writeTyped();
  edit(() => {
    const isGiven = (/** @type {Clue} */ clue) => clue.rule === 'given' && clue.cells.some((cell) => has(cells, cell));
    if (currentClues().some(isGiven)) return {cells, digit: null};
    return takesClue && chosen() && chosenClue.value !== null ? {erase: [chosenClue.value]} : undefined;
  });
}

/** On a cell it is about digits alone. */
export function rubOut() {
  if (!tool.value && selection.value.length > 0 && !isTypedInto()) return erase(false);
  inTurn(() => isTypedInto() ? typeIntoField('') : erase(selection.value.length === 0));
}

const pad = byId('pad');
let padKey = '';

function showPad() {
  if (!outline.value || isEditing.value) return;
  const isNumber = isTypedInto();
  pad.style.setProperty('--columns', String(Math.ceil(outline.value.digits[1] / digitsAColumn)));
  const [lowest, highest] = isNumber ? [0, 9] : outline.value.digits;
  byId('clue-fields').classList.toggle('typed-into', isNumber);
  const key = JSON.stringify([isNumber, lowest, highest, isPlaying(), isPencilling.value]);
  if (key === padKey) return;
  padKey = key;
  const digits = Array.from({length: highest - lowest + 1}, (_, index) => lowest + index);
  if (isNumber) digits.push(...digits.splice(0, 1));  // so that the others stay where they are
  const press = (/** @type {number} */ digit) =>
      isNumber ? typeDigit(digit, false) : put(selectedCells(), digit, false);
  const named = (/** @type {HTMLButtonElement} */ one, /** @type {string} */ title) =>
      (one.setAttribute('aria-label', title), Object.assign(one, {title}));
  pad.replaceChildren(
      ...digits.map((digit) => button(String(digit), () => press(digit))), named(button('⌫', rubOut), 'Erase'),
      isPlaying() ?
          named(button('✎', () => isPencilling.set(!isPencilling.value), isPencilling.value), 'Pencil marks') :
          make('span', {hidden: true}));
  pad.classList.toggle('number', isNumber);
}

pad.addEventListener('mousedown', (event) => event.preventDefault());  // the focus stays in the field or on the board
watchAll([outline, selection, chosenClue, tool, panel, isEditing, isPencilling, activeField], showPad);

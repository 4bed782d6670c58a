// The keys, outside fields and dialogs.
import {svg} from './board.js';
import {directions, moved, toggled} from './cells.js';
import {erase, rubOut, typeDigit} from './digits.js';
import {draw, pickUp} from './drawing.js';
import {inTurn, isEditing} from './edits.js';
import {goToField, isTypedInto, leaveField, writeTyped} from './fields.js';
import {showPreview} from './overlay.js';
import {goToSearch} from './palette.js';
import {isPencilling} from './play.js';
import {cluesOn, isInReach, preview} from './pointer.js';
import {chooseAlone, chosen, chosenClue, cursor, groupsSoFar, isPlaying, isReshaping, selection, tool} from './state.js';
import {zoomIn, zoomOut} from './zoom.js';

/**
 * @param {Cell} step
 * @param {KeyboardEvent} event
 */
function move(step, {shiftKey, ctrlKey, metaKey}) {
  const [from, to] = [cursor.value, moved(cursor.value, step)];
  if (!isInReach(to)) return;
  writeTyped();
  cursor.set(to);
  svg.classList.add('by-keys');
  svg.querySelectorAll('.cursor').forEach((mark) => mark.scrollIntoView({block: 'nearest', inline: 'nearest'}));
  if (ctrlKey || metaKey) return;
  selection.set(shiftKey ? [...selection.value.length > 0 ? selection.value : [from], to] : [to]);
  if (!isReshaping.value) inTurn(() => chosenClue.set(null));
  preview({trace: selection.value}, !shiftKey);
}

function confirm() {
  if (tool.value && selection.value.length > 0) return void draw({trace: selection.value}).then(() => showPreview());
  inTurn(() => isTypedInto() ? leaveField() : chosen() ? goToField() : goToSearch());
}

function nextClue() {
  const clues = cluesOn(cursor.value);
  if (clues.length === 0 || isPlaying()) return;
  chooseAlone(clues[(clues.indexOf(chosenClue.value === null ? -1 : chosenClue.value) + 1) % clues.length]);
}

function letGo() {
  const hasWork = selection.value.length > 0 || groupsSoFar.value.length > 0;
  writeTyped();
  selection.set([]);
  showPreview();
  pickUp(hasWork ? tool.value : '');
}

/** @type {Record<string, () => unknown>} */
const onTheBoard = {
  ' ': () => selection.set(toggled(selection.value, [cursor.value])),
  'enter': confirm,
};

/** @type {Record<string, () => unknown>} */
const anywhere = {
  '/': goToSearch,
  '+': zoomIn,
  '=': zoomIn,
  '-': zoomOut,
  'backspace': rubOut,
  'c': nextClue,
  'delete': () => erase(true),
  'escape': letGo,
  'p': () => isPlaying() && isPencilling.set(!isPencilling.value),
};

document.addEventListener('keydown', (event) => {
  const key = event.key.toLowerCase();
  if (event.defaultPrevented || event.altKey || document.querySelector('dialog[open]')) return;
  if (event.target instanceof Element && event.target.closest('input:not([type=checkbox]), textarea, select'))
    return void (key === 'escape' && svg.focus());
  const isOnBoard = event.target === svg;
  // With Shift, only the key's place tells its digit.
  const [digit] = key.match(/^\d$/) || (isPlaying() && event.shiftKey && event.code.match(/\d$/)) || [];
  const action = (isOnBoard && onTheBoard[key]) || anywhere[key];
  const isOnNothing = event.target === document.body || event.target instanceof HTMLButtonElement;
  if (key === 'escape' && !isOnBoard) {
    svg.focus();
  } else if ((isOnBoard || isOnNothing) && key.startsWith('arrow')) {
    svg.focus();
    move(directions[key.slice('arrow'.length)], event);
  } else if (digit && isPlaying() && (event.ctrlKey || event.metaKey)) {
    typeDigit(Number(digit), true);
  } else if (event.metaKey || (event.ctrlKey && key !== ' ') || !(digit || action)) {
    return;
  } else if (digit) {
    if (isOnBoard && !tool.value && selection.value.length === 0 && !chosen() && !isEditing.value)
      selection.set([cursor.value]);
    typeDigit(Number(digit), digit !== key);
  } else {
    action();
  }
  event.preventDefault();
});

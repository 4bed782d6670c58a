// Changes to the text that are made on the board. The solver makes them, since only it can read the text.
import {has} from './cells.js';
import {byId} from './dom.js';
import {reveal, setText} from './editor.js';
import {request, Unreachable} from './request.js';
import {complain} from './runs.js';
import {chosenClue, currentClues, text, Watched} from './state.js';

/** The solver has said what clues the present text has, or that it cannot. */
export const isRead = new Watched(false);
text.watch(() => isRead.set(false));

/** Meanwhile the chosen clue is about to be chosen again. */
export const isEditing = new Watched(false);

/** @type {(() => void)[]} */
const waiting = [];
isRead.watch((is) => is && waiting.splice(0).forEach((resume) => resume()));
/** @returns {Promise<void>} */
const whenRead = () => new Promise((resume) => isRead.value ? resume() : waiting.push(resume));

/** @type {(() => Promise<void>)[]} The first is being taken. */
const turns = [];
let nextPlace = Infinity;

async function takeTurns() {
  byId('stage').setAttribute('aria-busy', 'true');
  for (; turns.length > 0; turns.shift()) await turns[0]();
  byId('stage').removeAttribute('aria-busy');
}

/**
 * @template T
 * @param {() => T | Promise<T>} action
 * @returns {Promise<T>}
 */
export const afterEdits = (action) => new Promise((resolve, reject) => {
  turns.splice(nextPlace++, 0, () => Promise.resolve().then(action).then(resolve, reject));
  if (turns.length === 1) takeTurns();
});

/**
 * Strokes and keys take turns, so that each meets the clues that those before it have made, however fast they come.
 * @template T
 * @param {() => T | Promise<T>} action
 */
export const inTurn = (action) => afterEdits(async () => {
  await whenRead();
  nextPlace = 1;  // an edit that it asks for comes before later strokes and keys
  try {
    return action();
  } finally {
    nextPlace = Infinity;
  }
});

/**
 * @param {Change} change
 * @param {(problem: Problem) => void} error
 * @returns {Promise<Events['text']|undefined>}
 */
async function textAfter(change, error) {
  /** @type {Events['text'][]} */
  const results = [];
  try {
    await request({use: 'edit', text: text.value, ...change}, {text: (result) => results.push(result), error});
  } catch (failure) {
    if (!(failure instanceof Unreachable)) throw failure;
    error({message: 'the server does not answer; you can still type in the text'});
  }
  return results[0];
}

/**
 * A clue that it writes is then the chosen one.
 * @param {Change | (() => Change|undefined)} plan A change that names clues must be planned when its turn has come.
 * @param {(problem: Problem) => void} error
 * @param {boolean} keepsChoice Instead, for a change that may come after another clue was chosen, and moves none.
 * @returns {Promise<boolean>} It was made.
 */
export const edit = (plan, error = complain, keepsChoice = false) => inTurn(async () => {
  try {
    for (;; await whenRead()) {
      const before = text.value;
      const change = typeof plan === 'function' ? plan() : plan;
      const result = change && await textAfter(change, error);
      if (!change || !result) return false;
      if (text.value !== before) continue;
      const choice = chosenClue.value;
      isEditing.set(true);
      setText(result.text);
      reveal(result.line);
      await whenRead();
      const [cell] = change.clue ? change.clue.groups.flat() : [];
      const index = currentClues().findIndex(({span, cells}) => cell && span.line === result.line && has(cells, cell));
      if (keepsChoice || index >= 0) chosenClue.set(keepsChoice ? choice : index);
      return true;
    }
  } finally {
    isEditing.set(false);
  }
});

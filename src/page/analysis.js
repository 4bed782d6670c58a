// After each edit: the verdict, and what lies behind it.
import {nameOf} from './cells.js';
import {button, byId, capitalised, counted, make} from './dom.js';
import {clearMarks, isTyping, mark, reveal} from './editor.js';
import {edit} from './edits.js';
import {run} from './runs.js';
import {boards, chosenClue, currentClues, isCurrent, outline, text} from './state.js';

const firstSeconds = 30;
const typingPause = 40;  // in milliseconds
const mostChips = 10;

const states = {
  checking: ['…', 'Checking'],
  unique: ['✓', 'Unique'],
  multiple: ['≠', 'Several solutions'],
  none: ['✕', 'No solution'],
  unknown: ['?', 'No verdict'],
  error: ['!', 'Cannot be read'],
};

/** @param {keyof typeof states} state */
function showVerdict(state, detail = '') {
  byId('verdict').dataset.state = state;
  [byId('verdict-sign').textContent, byId('verdict-word').textContent] = states[state];
  byId('verdict-detail').textContent = detail;
  byId('stale').hidden = state !== 'error' || !outline.value;
}

/** A warning may mean that the verdict is about another puzzle than the setter thinks. */
function warningsInWords() {
  const warnings = outline.value ? outline.value.warnings.length : 0;
  return warnings > 0 ? `⚠ See the ${warnings === 1 ? 'warning' : counted(warnings, 'warning')}. ` : '';
}

/** @param {Verdict} verdict */
function detailOf({verdict, caveat, sameDigits, code}) {
  if (caveat) return `${capitalised(caveat)}.`;
  if (verdict === 'unique') return code ? `Solution code: ${code}` : 'There is exactly one solution.';
  return sameDigits ? 'Two of them have the same digits, and differ only in the unknowns.' : '';
}

/**
 * Each chooses its clue.
 * @param {number[]} indexes
 */
export const clueChips = (indexes) =>
    indexes.map((index) => button(currentClues()[index].text, () => chosenClue.set(index)));

/** @param {(Node|string)[]} parts */
const addFinding = (...parts) => byId('findings').append(make('div', {className: 'chips'}, ...parts));

/** @param {Outline} known */
function takeOutline(known) {
  outline.set(known);
  isCurrent.set(true);
  for (const {message, span} of known.warnings.slice(0, 100))
    span ? mark(span, 'warning', message) : addFinding(`⚠ ${capitalised(message)}`);
}

/** @param {Events['conflict']} conflict */
function showConflict({clues, complete}) {
  for (const index of clues) mark(currentClues()[index].span, 'conflict');
  byId('verdict-detail').textContent += clues.length === 0 ? ' The board has none even without clues.' :
      clues.length === 1                                   ? ' One clue cannot hold.' :
                           ` ${complete ? '' : 'Some of these '}${counted(clues.length, 'clue')} conflict.`;
  addFinding(...clueChips(clues));
}

/** @param {Events['deciders']} deciders */
function showDeciders({givens}) {
  byId('verdict-detail').textContent += givens.length === 0 ?
      ' No single given would make it unique.' :
      ` ${givens.length === 1 ? 'One' : `Any of ${givens.length}`} ringed digit${
          givens.length === 1 ? '' : 's'} would make it unique.`;
  const chip = (/** @type {{cell: Cell, digit: number}} */ {cell, digit}) =>
      button(`${nameOf(cell)}=${digit}`, () => edit({cells: [cell], digit}));
  if (givens.length > 0)
    addFinding('Give', ...givens.slice(0, mostChips).map(chip), givens.length > mostChips ? '…' : '');
}

/** @param {Problem} problem */
function showError({message, span, trail = []}) {
  if (isCurrent.value)
    return byId('verdict').dataset.state === 'checking' ? showVerdict('unknown', capitalised(message)) :
                                                          addFinding(`⚠ ${capitalised(message)}`);
  showVerdict(
      message.includes('server') ? 'unknown' : 'error', span ? `Line ${span.line}: ${message}` : capitalised(message));
  if (!span) return;
  mark(span, 'error', [message, ...trail.slice(0, 3)].join('\n'));
  if (!isTyping) reveal(span.line);
}

function showStop() {
  byId('search-longer').hidden = false;
  if (byId('verdict').dataset.state === 'checking')
    return showVerdict('unknown', 'The search was stopped, or ran out of time.');
  byId('verdict-detail').textContent += ' The search for more detail was stopped.';
}

function forget() {
  showVerdict('checking');
  clearMarks();
  byId('findings').replaceChildren();
  byId('search-longer').hidden = true;
}

/** @param {{seconds?: number}} limit */
function analyse(limit) {
  run('Checking', {use: 'analyse', ...limit}, {
    outline: takeOutline,
    board: (board) => boards.set({...boards.value, [board.view]: board}),
    verdict: (verdict) => showVerdict(verdict.verdict, warningsInWords() + detailOf(verdict)),
    conflict: showConflict,
    deciders: showDeciders,
    error: showError,
    stopped: showStop,
  });
}

let timer = 0;
text.watch(() => {
  forget();
  clearTimeout(timer);
  timer = setTimeout(analyse, isTyping ? typingPause : 0, {seconds: firstSeconds});
});
byId('search-longer').onclick = () => {
  forget();
  analyse({});
};

// After each edit: the verdict, and what lies behind it.
import {nameOf} from './cells.js';
import {clueChips} from './clue_names.js';
import {button, byId, capitalised, counted, dated, make, withCode} from './dom.js';
import {clearMarks, goToLine, isTyping, mark, reveal} from './editor.js';
import {edit, isRead} from './edits.js';
import {placed, run} from './runs.js';
import {boards, caveat, currentClues, includedNames, isCurrent, outline, panel, text} from './state.js';

const firstSeconds = 30;
const typingPause = 40;  // in milliseconds
const mostChips = 6;
const mostWarnings = 100;

const states = {
  checking: ['…', 'Checking'],
  unique: ['✓', 'Unique'],
  multiple: ['≠', 'Several solutions'],
  none: ['✕', 'No solution'],
  incomplete: ['◐', 'Incomplete'],
  unknown: ['?', 'No verdict'],
  error: ['!', 'Not a puzzle yet'],
};

/** @param {keyof typeof states} state */
function showVerdict(state, detail = '') {
  byId('verdict').dataset.state = state;
  [byId('verdict-sign').textContent, byId('verdict-word').textContent] = states[state];
  byId('verdict-detail').replaceChildren(...withCode(detail));
  byId('stale').hidden = state !== 'error' || !outline.value || isCurrent.value;
}

/** @param {Verdict} verdict */
function detailOf({verdict, asRead, sameDigits, code}) {
  const {warnings} = outline.value || {warnings: []};
  if (asRead) return asRead.trim();
  // A warning may mean that the verdict is about another puzzle than the setter thinks.
  if (warnings.length > 0) return `⚠ ${placed(warnings[0])}.`;
  if (verdict === 'unique') return code ? `Solution code: ${code}` : 'There is exactly one solution.';
  return sameDigits ? 'Two of them have the same digits, and differ only in the unknowns.' : '';
}

/** @param {string} sentence */
const addDetail = (sentence) => byId('verdict-detail').append(` ${sentence}`);

/** @param {(Node|string)[]} parts */
const addFinding = (...parts) => byId('findings').append(make('div', {className: 'chips'}, ...parts));

/** @param {Outline} known */
function takeOutline(known) {
  const before = outline.value ? outline.value.warnings.map(({message}) => message) : [];
  isRead.set(true);  // the edits that wait for it go on after all this, even if it fails
  outline.set(known);
  isCurrent.set(true);
  for (const {message, span} of known.warnings.slice(0, mostWarnings))
    span ? mark(span, 'warning', message) : addFinding(`⚠ ${capitalised(message)}`);
  const blanks = known.clues.flatMap(({form}, index) => form && form.arguments.includes('?') ? [index] : []);
  if (blanks.length > 0) addFinding(...clueChips(blanks.slice(0, mostChips)));
  const fresh = known.warnings.find(({message}) => !before.includes(message));
  if (fresh && fresh.span && !isTyping) reveal(fresh.span.line);
}

/** @param {Events['conflict']} conflict */
function showConflict({clues, complete}) {
  if (clues.length === 0) return addDetail('The board has none even without clues.');
  for (const index of clues) mark(currentClues()[index].span, 'conflict');
  const several = `${complete ? '' : 'Some of these '}${clues.length} clues conflict.`;
  addDetail(clues.length === 1 ? 'One clue cannot hold.' : several);
  addFinding(...clueChips(clues));
}

/** @param {Events['deciders']} deciders */
function showDeciders({givens}) {
  if (givens.length === 0) return addDetail('No single given would make it unique.');
  const which = givens.length === 1 ? 'The ringed candidate' : `Any of ${givens.length} ringed candidates`;
  addDetail(`${which} would make it unique${caveat()}.`);
  const chips = givens.slice(0, mostChips)
                    .map(({cell, digit}) => button(`${nameOf(cell)}=${digit}`, () => edit({cells: [cell], digit})));
  addFinding('Give', ...chips, givens.length > mostChips ? '…' : '');
}

/** @param {Events['fogged']} fogged */
function showFogged({steps}) {
  addDetail(
      `⚠ But the fog blocks a player’s way ${steps === 0 ? 'from the start' : `after ${counted(steps, 'step')}`}.`);
  addFinding(button('Show where', () => panel.set('path')));
}

/** @param {Events['included']} file The site has a copy, which may be older than the file on disk. */
function showIncluded({name, time}) {
  includedNames.add(name);
  if (time !== null) addFinding(`Includes ${name} as saved on ${dated(time)}. Open it again if it has changed.`);
}

const hasVerdict = () => byId('verdict').dataset.state !== 'checking';

/** @param {Problem} problem */
function showError(problem) {
  if (hasVerdict()) return addFinding(`⚠ ${placed(problem)}`);
  const known = isCurrent.value ? outline.value : null;
  showVerdict(problem.isInput && (!known || known.hasErrors) ? 'error' : 'unknown', capitalised(problem.message));
  isRead.set(true);
  if (!problem.span) return;
  const {line} = problem.span;
  const faulty = known ? known.faultyLines : 0;
  const remove = button(
      `Remove the ${faulty === 1 ? 'clue that does' : 'clues that do'} not fit`, () => edit({eraseFaulty: true}));
  addFinding(button('Show in the text', () => goToLine(line)), faulty > 0 ? remove : '');
  mark(problem.span, 'error', [problem.message, ...(problem.trail || []).slice(0, 3)].join('\n'));
  if (!isTyping) reveal(line);
}

function showStop() {
  isRead.set(true);
  byId('search-longer').hidden = false;
  if (hasVerdict()) return addDetail('The search for more detail was stopped.');
  showVerdict('unknown', 'The search was stopped, or ran out of time.');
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
    verdict: (verdict) => showVerdict(verdict.verdict, detailOf(verdict)),
    conflict: showConflict,
    deciders: showDeciders,
    fogged: showFogged,
    included: showIncluded,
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

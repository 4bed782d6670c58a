// The text. Every change goes through here, so one history undoes those of the board too.
import {byId, make, part} from './dom.js';
import {showText} from './panels.js';
import {allRules, chooseAlone, chosenClue, currentClues, outline, reference, text} from './state.js';
import {helpAt, isUnfinished, makeMode, wordsAfter} from './syntax.js';

CodeMirror.defineMode('sudoku', makeMode);
const editor = CodeMirror(byId('editor'), {
  mode: 'sudoku',
  theme: 'satoku',
  lineNumbers: true,
  lineWrapping: true,
  dragDrop: false,
  undoDepth: 2000,
  screenReaderLabel: 'The puzzle as text',
  extraKeys: {'Tab': false, 'Shift-Tab': false, 'Enter': newLine, 'Ctrl-Space': () => complete(true)},
});

/** The last change was typed, so more may follow at once. */
export let isTyping = false;

/**
 * Changes only the stretch that differs, so the cursor and the view stay.
 * @param {string} next
 */
export function setText(next) {
  const old = editor.getValue();
  if (next === old) return;
  let start = 0;
  while (old[start] === next[start]) ++start;
  let tail = 0;
  while (start + tail < Math.min(old.length, next.length) &&
         old[old.length - 1 - tail] === next[next.length - 1 - tail])
    ++tail;
  editor.replaceRange(
      next.slice(start, next.length - tail), editor.posFromIndex(start), editor.posFromIndex(old.length - tail));
}

/** @param {string} first */
export function startWith(first) {
  editor.setValue(first);
  editor.clearHistory();
  showHistory();
}

export const undo = () => editor.undo();
export const redo = () => editor.redo();

export const isOnBlankLine = () => editor.getLine(editor.getCursor().line).trim() === '';

/** An indented line would continue the statement before it, so only an unfinished one gets that. */
function newLine() {
  const {line, ch} = editor.getCursor('from');
  const indent = isUnfinished(editor.getLine(line).slice(0, ch)) ? '  ' : '';
  editor.replaceRange(`\n${indent}`, {line, ch}, editor.getCursor('to'), '+input');
  editor.setCursor({line: line + 1, ch: indent.length});
}

/** @param {number} line */
export function goToLine(line) {
  showText(true);
  editor.focus();
  editor.refresh();
  editor.setCursor({line: line - 1, ch: 0});
  editor.scrollTo(null, editor.heightAtLine(line - 1, 'local'));
}

/** @param {number} line */
export function reveal(line) {
  if (line > 0 && line <= editor.lineCount()) editor.scrollIntoView({line: line - 1, ch: 0}, 40);
}

/** @param {Span} span Without a length it runs to the end of its word, and without a column it is the line. */
function rangeOf({line, column, length}) {
  const characters = [...editor.getLine(line - 1) || ''];
  const at = (/** @type {number} */ index) => ({line: line - 1, ch: characters.slice(0, index).join('').length});
  const start = Math.max(0, Math.min(column - 1, characters.length - 1));
  const space = column > 0 ? characters.indexOf(' ', start + 1) : -1;
  return {from: at(start), to: at(length > 0 ? start + length : space > 0 ? space : characters.length)};
}

/** @type {{clear: () => void}[]} */
const marks = [];

/**
 * It lasts until the text changes.
 * @param {Span} span
 * @param {'error'|'warning'|'conflict'} kind
 */
export function mark(span, kind, message = '') {
  if (span.line < 1) return;
  const {from, to} = rangeOf(span);
  marks.push(editor.markText(from, to, {className: `mark-${kind}`}));
  const line = Math.min(span.line, editor.lineCount()) - 1;
  if (message) marks.push(editor.addLineWidget(line, make('div', {className: `note-${kind}`}, message)));
}

export const clearMarks = () => editor.operation(() => marks.splice(0).forEach((one) => one.clear()));

/** The list of completions was asked for, or an arrow key has chosen in it. */
let isChosen = false;

/** @param {boolean} isAsked Unasked, it waits for two letters, and leaves a whole word alone. */
function complete(isAsked) {
  const hint = () => {
    const to = editor.getCursor();
    const before = editor.getLine(to.line).slice(0, to.ch);
    const start = before.search(/([a-z][\w-]*)?$/i);
    const word = before.slice(start).toLowerCase();
    const found = wordsAfter(before.slice(0, start)).filter(({name}) => name.toLowerCase().startsWith(word));
    if (!isAsked && (word.length < 2 || found.some(({name}) => name === word))) return null;
    return {
      list: found.map(({name, usage}) => ({text: name, displayText: usage})),
      from: {line: to.line, ch: start},
      to
    };
  };
  isChosen = isAsked;
  /** @type {(by: number) => (editor: CodeMirror.Editor, list: CodeMirror.CompletionHandle) => void} */
  const moveBy = (by) => (_, list) => {
    isChosen = true;
    list.moveFocus(by, false);
  };
  editor.showHint({hint, completeSingle: false, extraKeys: {Up: moveBy(-1), Down: moveBy(1)}});
}

function showHistory() {
  part('undo', HTMLButtonElement).disabled = editor.historySize().undo === 0;
  part('redo', HTMLButtonElement).disabled = editor.historySize().redo === 0;
}

function followCursor() {
  const {line, ch} = editor.getCursor();
  const entry = helpAt(editor.getLine(line), ch);
  byId('help').replaceChildren(...entry ? [make('code', {}, entry.usage || entry.name), entry.help] : []);
  if (!editor.hasFocus()) return;
  const isHere = (/** @type {Clue} */ {span, isOwn}) => isOwn && span.line === line + 1 && span.column <= ch + 1;
  const index = currentClues().map(isHere).lastIndexOf(true);
  if (index === (chosenClue.value === null ? -1 : chosenClue.value)) return;
  chooseAlone(index < 0 ? null : index);
}

editor.on('changes', (_, changes) => {
  isTyping = changes.some(({origin}) => origin === '+input' || origin === '+delete');
  showHistory();
  text.set(editor.getValue());
});
editor.on('inputRead', (_, {origin}) => origin === '+input' && !editor.state.completionActive && complete(false));
// Any other list must not take the Enter that ends a line. Its own keys are off until it has caught up with the typing.
editor.on('keydown', (_, {key}) => key === 'Enter' && !isChosen && editor.closeHint());
editor.on('cursorActivity', followCursor);
editor.on('focus', followCursor);  // a click moves the cursor first
new ResizeObserver(() => editor.refresh()).observe(byId('editor'));

/** @type {?CodeMirror.LineHandle} */
let chosenLine = null;
chosenClue.watch((index) => {
  if (chosenLine) editor.removeLineClass(chosenLine, 'background', 'line-chosen');
  const line = index === null ? 0 : currentClues()[index].span.line;
  chosenLine = line > 0 ? editor.addLineClass(line - 1, 'background', 'line-chosen') : null;
  if (!editor.hasFocus()) reveal(line);
});

let knownRules = '';
function recolour() {
  const names = allRules().map(({name}) => name).join();
  if (names !== knownRules) editor.setOption('mode', 'sudoku');
  knownRules = names;
}
reference.watch(recolour);
outline.watch(recolour);

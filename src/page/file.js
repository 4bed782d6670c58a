// Keeps the text, its drafts and its file in step, and notices when the server has gone.
import {banner, button, byId, download} from './dom.js';
import {beginDraft, isAtRisk, isOnlyHere, keepDraft, resumeDraft, shareDrafts, tidyDrafts} from './drafts.js';
import {setText, startWith} from './editor.js';
import {ownFiles, saveOwnFile} from './own_files.js';
import {request, Unreachable} from './request.js';
import {complain} from './runs.js';
import {outline, puzzleNumber, recheck, selection, text} from './state.js';

const pollPause = 700;  // in milliseconds

/** @param {number} size */
export const blankText = (size) => `title: Untitled\nsize: ${size}\n`;

/** The file as it is on disk. */
let disk = {path: '', version: '', includes: '', text: ''};
/** The file as it was when the text last agreed with it. */
let base = {version: '', text: ''};
let isGone = false;
let turn = Promise.resolve();  // an answer about the file must not overtake a later one

// Each puzzle that is opened gets a number, so that a save can tell whether it would replace another.
let puzzles = 0;
let shownPuzzle = 0;
let servedPuzzle = 0;
/** @type {{text: string, puzzle: number}[][]} What was shown before and after each opening. */
const openings = [];
let shownText = '';

const isAnother = () => shownPuzzle !== servedPuzzle;
const isUnsaved = () => disk.version === '' || text.value !== disk.text;
const servedName = () => disk.path.slice(disk.path.lastIndexOf('/') + 1);
const shownOwnFile = () => disk.path ? undefined : ownFiles.value.get(shownPuzzle);
const fileName = () => (shownOwnFile() || {name: servedName()}).name;

function keep() {
  const own = shownOwnFile();
  const ownBase = own && own.text !== undefined && {version: String(own.time), text: own.text};
  const file = own && {name: own.name, hasReturns: own.hasReturns, hasMark: own.hasMark};
  keepDraft({path: disk.path, text: text.value, base: ownBase || base, isAnother: isAnother(), file});
}

/** For the files that are downloaded. */
export function fileStem() {
  const title =
      outline.value ? outline.value.title.toLowerCase().replace(/[^a-z0-9]+/g, '-').replace(/^-|-$/g, '') : '';
  return fileName().replace(/\.[^.]*$/, '') || title || 'puzzle';
}

export const downloadText = () => download(`${fileStem()}.sudoku`, [text.value]);

/**
 * @param {string} other
 * @param {number} puzzle
 */
function showPuzzle(other, puzzle) {
  const before = {text: text.value, puzzle: shownPuzzle};
  beginDraft();
  selection.set([]);
  setText(other);
  shownPuzzle = puzzle;
  if (puzzleNumber.value !== puzzle) puzzleNumber.set(puzzle);
  if (text.value !== before.text) openings.push([before, {text: text.value, puzzle}]);
  keep();
}

/**
 * Another text takes the place of this one, which Undo or the list of drafts brings back.
 * @param {string} other
 */
export const openText = (other, isRelated = false) => showPuzzle(other, isRelated ? shownPuzzle : ++puzzles);

/** @param {import('./own_files.js').OwnFile} own */
export function openOwnFile(own) {
  openText(own.text || '');
  ownFiles.set(ownFiles.value.set(shownPuzzle, own));
}

/** An Undo or Redo across an opening is an opening too. */
function followText() {
  const isCrossed = (/** @type {typeof openings[0]} */ sides) =>
      sides.some((side) => side.text === shownText) && sides.some((side) => side.text === text.value);
  const crossed = text.value === shownText ? undefined : openings.filter(isCrossed).pop();
  if (crossed) {
    beginDraft();
    shownPuzzle = crossed[crossed[0].text === text.value ? 0 : 1].puzzle;
  }
  if (puzzleNumber.value !== shownPuzzle) puzzleNumber.set(shownPuzzle);
  shownText = text.value;
  keep();
  show();
}

function show() {
  const own = shownOwnFile();
  const isOnDisk = disk.path !== '' || Boolean(own && own.handle);
  const differs = isOnDisk && (own ? text.value !== own.text : isUnsaved());
  byId('file-name').textContent = fileName() || 'No file';
  byId('file-name').title = disk.path;
  byId('file-state').textContent =
      isOnDisk ? (differs ? '● not saved' : '✓ saved') : (isAtRisk() ? '' : '✓ kept in this browser');
  byId('revert').hidden = !disk.version || !isUnsaved();
  byId('save').textContent = disk.path || window.showSaveFilePicker ? 'Save' : 'Download';
  document.title = `${differs ? '● ' : ''}${fileName() || 'Puzzle'} – satoku`;
}

/** @param {boolean} takesDisk */
function settle(takesDisk) {
  base = {version: disk.version, text: disk.text};
  if (takesDisk && text.value !== disk.text) showPuzzle(disk.text, servedPuzzle);
  if (text.value === disk.text) servedPuzzle = shownPuzzle;
  keep();
  banner('disk');
}

/** It follows the file, unless the text has changed too. */
function reconcile() {
  if (disk.version === base.version) {
    banner('disk');
  } else if (disk.version === '') {
    base = {...base, version: ''};  // its text tells whether this one was edited, should the file come back
    keep();
    banner('disk');
  } else if (text.value === disk.text || (base.version === '' && base.text === disk.text)) {
    settle(false);
  } else if (text.value === (base.version || base.text ? base.text : blankText(9))) {
    settle(true);
  } else {
    banner(
        'disk', `${servedName()} has changed on disk, and so has the text here.`,
        button('Load the file', () => settle(true)), button('Keep my text', () => settle(false)));
  }
  show();
}

/** @param {string} word */
const forShell = (word) => /^[\w./-]+$/.test(word) ? word : `'${word.replace(/'/g, `'\\''`)}'`;

/** @param {boolean} answers */
function noteServer(answers) {
  const command = `satoku serve ${disk.path && forShell(disk.path) + ' '}--port ${location.port || 80}`;
  const gone = `The server has gone, or is stuck. Your text is kept in this browser: run “${
      command}”, and open the new address.`;
  banner('server', answers ? '' : gone, button('Download the text', downloadText));
  if (answers && isGone) recheck();
  isGone = !answers;
}

/**
 * @param {Message} message
 * @param {(problem: Problem) => void} error
 */
function ask(message, error) {
  const includes = disk.includes;
  /** @param {Disk} event */
  const take = (event) => {
    disk = {...disk, ...event};
    banner('file', event.problem);
    if (includes && includes !== disk.includes) recheck();
  };
  return request(message, {disk: take, error}).then(() => noteServer(true), (failure) => {
    if (!(failure instanceof Unreachable)) throw failure;
    noteServer(false);
  });
}

function poll() {
  turn = turn.then(() => ask({use: 'status', known: disk.version}, ({message}) => banner('file', message)))
             .then(reconcile);
  turn.then(() => setTimeout(poll, pollPause));
}

export function save() {
  if (!disk.path) return saveOwnFile(shownPuzzle, text.value, `${fileStem()}.sudoku`);
  if (isGone) return downloadText();
  if (isAnother() && disk.text && isUnsaved() &&
      !confirm(`Replace the puzzle in ${
          servedName()} with the one that you opened? To keep both, cancel, and download this one’s text with Publish.`))
    return;
  const [saved, puzzle] = [text.value, shownPuzzle];
  turn = turn.then(async () => {
    let isRefused = false;
    await ask({use: 'save', text: saved, base: base.version}, (problem) => {
      isRefused = true;
      complain(problem);
    });
    if (!isRefused && !isGone) {
      servedPuzzle = puzzle;
      if (text.value === saved) setText(disk.text);  // a control character is not read back as it was written
      settle(false);
    }
    show();
  });
}

export async function start() {
  await Promise.all([ask({use: 'status', known: ''}, ({message}) => banner('file', message)), shareDrafts()]);
  const draft = resumeDraft(disk.path);
  const hasWork = draft && (draft.text !== draft.base.text || disk.version === '');
  base = hasWork ? draft.base : {version: disk.version, text: disk.text};
  if (hasWork && draft.isAnother) shownPuzzle = ++puzzles;
  if (hasWork && draft.file) ownFiles.value.set(shownPuzzle, draft.file);
  ownFiles.watch(() => (keep(), show()));
  text.watch(followText);
  startWith(hasWork ? draft.text : disk.text || blankText(9));
  reconcile();
  tidyDrafts();
  poll();
}

byId('revert').onclick = () => {
  settle(true);
  show();
};
window.addEventListener('beforeunload', (event) => (isAtRisk() || (isGone && isOnlyHere())) && event.preventDefault());

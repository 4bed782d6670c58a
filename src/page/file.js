// Keeps the text and the served file in step, and notices when the server has gone.
import {banner, button, byId, download} from './dom.js';
import {beginDraft, isAtRisk, keepDraft, resumeDraft} from './drafts.js';
import {setText, startWith} from './editor.js';
import {request, Unreachable} from './request.js';
import {complain} from './runs.js';
import {outline, selection, text} from './state.js';

const pollPause = 700;  // in milliseconds

/** @param {number} size */
export const blankText = (size) => `title: Untitled\nsize: ${size}\n`;

/** The file as it is on disk. */
let disk = {path: '', version: '', includes: '', text: ''};
/** The file as it was when the text last agreed with it. */
let base = {version: '', text: ''};
let isGone = false;
let isAnother = false;         // the text is a puzzle that was opened since then
let turn = Promise.resolve();  // an answer about the file must not overtake a later one

const isUnsaved = () => disk.version === '' || text.value !== disk.text;
const servedName = () => disk.path.slice(disk.path.lastIndexOf('/') + 1);

/** For the files that are downloaded. */
export function fileStem() {
  const title =
      outline.value ? outline.value.title.toLowerCase().replace(/[^a-z0-9]+/g, '-').replace(/^-|-$/g, '') : '';
  return servedName().replace(/\.[^.]*$/, '') || title || 'puzzle';
}

export const downloadText = () => download(`${fileStem()}.sudoku`, [text.value]);

/**
 * Another text takes the place of this one, which Undo or the list of drafts brings back.
 * @param {string} other
 */
export function openText(other, isRelated = false) {
  isAnother = isAnother || !isRelated;
  beginDraft();
  selection.set([]);
  setText(other);
}

function show() {
  byId('file-name').textContent = servedName() || 'No file';
  byId('file-name').title = disk.path;
  byId('file-state').textContent = disk.path ? isUnsaved() ? '● not saved' : '✓ saved' :
      isAtRisk                               ? '' :
                                               'kept in this browser';
  byId('save').textContent = disk.path ? 'Save' : 'Download';
  document.title = `${disk.path && isUnsaved() ? '● ' : ''}${servedName() || 'Puzzle'} – satoku`;
}

/** @param {boolean} takesDisk */
function settle(takesDisk) {
  base = {version: disk.version, text: disk.text};
  if (takesDisk && text.value !== disk.text) openText(disk.text);
  if (text.value === disk.text) isAnother = false;
  keepDraft(disk.path, text.value, base);
  banner('disk');
}

/** It follows the file, unless the text has changed too. */
function reconcile() {
  if (disk.version === base.version) {
    banner('disk');
  } else if (disk.version === '' || text.value === disk.text) {
    settle(false);
  } else if (text.value === (base.version ? base.text : blankText(9))) {
    settle(true);
  } else {
    banner(
        'disk', `${servedName()} has changed on disk, and so has the text here.`,
        button('Load the file', () => settle(true)), button('Keep my text', () => settle(false)));
  }
  show();
}

/** @param {boolean} answers */
function noteServer(answers) {
  const command = ['satoku serve', servedName(), '--port', location.port].filter(Boolean).join(' ');
  const gone = `The server has gone. Your text is kept in this browser: run “${command}”, and open the new address.`;
  banner('server', answers ? '' : gone, button('Download the text', downloadText));
  if (answers && isGone) text.set(text.value);  // check it again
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
    banner('file');
    if (includes && includes !== disk.includes) text.set(text.value);  // check it again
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
  if (!disk.path || isGone) return downloadText();
  if (isAnother && disk.text && isUnsaved() &&
      !confirm(`Replace the puzzle in ${servedName()} with the one that you opened?`))
    return;
  turn = turn.then(async () => {
    const saved = text.value;
    await ask({use: 'save', text: saved, base: base.version}, complain);
    if (disk.text === saved) settle(false);
    show();
  });
}

export async function start() {
  await ask({use: 'status', known: ''}, ({message}) => banner('file', message));
  const draft = resumeDraft(disk.path);
  const hasWork = draft && (draft.text !== draft.base.text || disk.version === '');
  base = hasWork ? draft.base : {version: disk.version, text: disk.text};
  text.watch(() => {
    keepDraft(disk.path, text.value, base);
    show();
  });
  startWith(hasWork ? draft.text : disk.text || blankText(9));
  reconcile();
  poll();
}

// After a restart on another port, the browser would not find its draft.
window.addEventListener('beforeunload', (event) => (isAtRisk || isGone) && isUnsaved() && event.preventDefault());

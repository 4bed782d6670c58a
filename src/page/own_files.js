// The user's files, where no server has one. Some browsers can write to a file that was chosen; others only download.
import {banner, button, download} from './dom.js';
import {isStandalone, request} from './request.js';
import {complain} from './runs.js';
import {includedNames, isCurrent, recheck, text as shown, Watched} from './state.js';

/**
 * @typedef {{name: string, hasReturns: boolean, hasMark: boolean}} Manner Its line ends, and its byte order mark.
 * @typedef {Manner & {text?: string, time?: number, handle?: FileSystemFileHandle}} OwnFile
 *     With its text and time when it was last read or written, if those are known.
 */

const types = [{description: 'A puzzle', accept: {'text/plain': ['.sudoku']}}];

/** By the number of the puzzle. */
export const ownFiles = new Watched(/** @type {Map<number, OwnFile>} */ (new Map()));

/** @type {WeakMap<File, FileSystemFileHandle>} */
const handles = new WeakMap();

/** @param {unknown} failure */
const isCancelled = (failure) => failure instanceof DOMException && failure.name === 'AbortError';

/** @returns {Promise<?File[]>} Null if this browser has no such dialog. */
export async function chooseFiles() {
  if (!window.showOpenFilePicker) return null;
  /** @param {FileSystemFileHandle} handle */
  const read = (handle) => handle.getFile().then((file) => (handles.set(file, handle), file));
  return window.showOpenFilePicker({multiple: true})
      .then((chosen) => Promise.all(chosen.map(read)), (failure) => isCancelled(failure) ? [] : null);
}

/**
 * @param {File} file
 * @param {string} base64 Its bytes.
 * @param {string} text
 * @returns {OwnFile}
 */
export const ownFile = (file, base64, text) => ({
  name: file.name,
  hasReturns: text.includes('\r\n'),
  hasMark: /^(\xEF\xBB\xBF|\xFF\xFE|\xFE\xFF)/.test(atob(base64.slice(0, 4))),
  text: text.replace(/\r\n?/g, '\n'),
  time: file.lastModified,
  handle: handles.get(file),
});

/** @param {File} file */
async function takeCopy(file) {
  await request({use: 'offer', file}, {error: complain});
  if (includedNames.has(file.name) || !isCurrent.value) recheck();
}

const otherTabs = new BroadcastChannel('satoku-files');
otherTabs.addEventListener('message', ({data}) => takeCopy(data));

/** @param {File} file From now on it is what an `include` of its name reads, in every tab of the site. */
export async function offerFile(file) {
  if (!isStandalone) return;
  otherTabs.postMessage(file);
  await takeCopy(file);
}

/**
 * @param {number} puzzle
 * @param {string} text
 * @param {OwnFile} own Without a handle, the user is asked where.
 */
async function write(puzzle, text, own) {
  banner('own-file');
  const bytes = (own.hasMark ? '\uFEFF' : '') + (own.hasReturns ? text.replace(/\n/g, '\r\n') : text);
  if (!window.showSaveFilePicker) {
    download(own.name, [bytes]);
    return offerFile(new File([bytes], own.name));
  }
  try {
    const handle = own.handle || await window.showSaveFilePicker({suggestedName: own.name, types});
    const stream = await handle.createWritable();  // the file changes only when this is closed
    await stream.write(bytes);
    await stream.close();
    const file = await handle.getFile();
    ownFiles.set(ownFiles.value.set(puzzle, {...own, name: file.name, text, time: file.lastModified, handle}));
    await offerFile(file);
  } catch (failure) {
    if (!isCancelled(failure))
      complain({message: `the file was not saved (${failure}); download its text with Publish`});
  }
}

/**
 * @param {number} puzzle
 * @param {string} text
 * @param {string} name For a puzzle that has no file yet.
 */
export async function saveOwnFile(puzzle, text, name) {
  const own = ownFiles.value.get(puzzle) || {name, hasReturns: false, hasMark: false};
  const time = own.handle && await own.handle.getFile().then((file) => file.lastModified, () => 0);
  if (!own.handle || time === own.time) return write(puzzle, text, own);
  banner('own-file');
  banner(
      'own-file', `${own.name} has changed on disk, so it was not saved.`,
      button('Replace it', () => write(puzzle, text, own)),
      button('Save as…', () => write(puzzle, text, {...own, handle: undefined})));
}

shown.watch(() => banner('own-file'));  // its buttons would save an older text

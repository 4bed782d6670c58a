// The user's files, where no server has one. Some browsers can write to a file that was chosen; others only download.
import {download} from './dom.js';
import {isStandalone, request} from './request.js';

/**
 * @typedef {{name: string, text: string, hasReturns?: boolean, handle?: FileSystemFileHandle, time?: number}} Home
 *     A puzzle's file, as it was when it was last read or written.
 */

const types = [{description: 'A puzzle', accept: {'text/plain': ['.sudoku']}}];

/** @param {unknown} failure */
const isCancelled = (failure) => failure instanceof DOMException && failure.name === 'AbortError';

/** @type {WeakMap<File, FileSystemFileHandle>} */
const handles = new WeakMap();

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
 * @param {string} text
 * @returns {Home}
 */
export const homeIn = (file, text) => ({
  name: file.name,
  text: text.replace(/\r\n?/g, '\n'),
  hasReturns: text.includes('\r\n'),
  handle: handles.get(file),
  time: file.lastModified,
});

/** @param {File} file From now on a text can include it. */
export const offerFile = async (file) => isStandalone && request({use: 'offer', file}, {});

/**
 * @param {string} text
 * @param {Home} home
 * @returns {Promise<?Home>} Null if the user thought better of it. Rejected if the file cannot be written.
 */
export async function saveOwn(text, home) {
  const bytes = home.hasReturns ? text.replace(/\n/g, '\r\n') : text;
  if (!window.showSaveFilePicker) {
    download(home.name, [bytes]);
    await offerFile(new File([bytes], home.name));
    return {...home, text};
  }
  const isChanged =
      home.handle && (await home.handle.getFile().catch(() => ({lastModified: 0}))).lastModified !== home.time;
  const replaces =
      !isChanged || confirm(`${home.name} has changed on disk. Replace it? Cancel to choose another file.`);
  try {
    const handle = (replaces && home.handle) || await window.showSaveFilePicker({suggestedName: home.name, types});
    const stream = await handle.createWritable();  // the file changes only when this is closed
    await stream.write(bytes);
    await stream.close();
    const file = await handle.getFile();
    await offerFile(file);
    return {...home, name: file.name, text, handle, time: file.lastModified};
  } catch (failure) {
    if (isCancelled(failure)) return null;
    throw failure;
  }
}

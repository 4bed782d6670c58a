// What the server would have on its disk, in the browser's database: drafts, and the files that a text may include.

/**
 * @template T
 * @param {IDBRequest<T>} asking
 * @returns {Promise<T>}
 */
const resultOf = (asking) => new Promise((resolve, reject) => {
  asking.onsuccess = () => resolve(asking.result);
  asking.onerror = () => reject(asking.error);
});

const database = (async () => {
  const opening = indexedDB.open('satoku');
  opening.onupgradeneeded = () => ['drafts', 'files'].forEach((name) => opening.result.createObjectStore(name));
  return resultOf(opening);
})();

/** @param {'drafts'|'files'} name */
const everythingIn = async (name) => resultOf((await database).transaction(name).objectStore(name).getAll());

/**
 * @param {'drafts'|'files'} name
 * @param {(store: IDBObjectStore) => void} action
 */
async function change(name, action) {
  const transaction = (await database).transaction(name, 'readwrite');
  action(transaction.objectStore(name));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<string[]>} */
export const draftRecords = () => everythingIn('drafts');

let kept = 0;
const keptBeforeAsking = 20;  // Firefox asks the user, who should have some work by then

/**
 * @param {string} id
 * @param {string} record
 */
export function keepRecord(id, record) {
  // Or else a browser that is short of room may clear the site's storage.
  if (++kept === keptBeforeAsking && navigator.storage) navigator.storage.persist().catch(() => {});
  return change('drafts', (store) => store.put(record, id));
}

/**
 * @param {string} id
 * @param {string} record If another has taken its place, that stays.
 */
export const discardRecord = (id, record) =>
    change('drafts', (store) => resultOf(store.get(id)).then((found) => found === record && store.delete(id)));

/** @typedef {{name: string, bytes: ArrayBuffer, lastModified: number}} Copy Safari cannot always store a File. */

/** @param {Copy} copy */
const fileOf = ({name, bytes, lastModified}) => new File([bytes], name, {lastModified});

/** By name, the last that was opened. */
export const openedFiles = everythingIn('files').catch(() => []).then(
    (/** @type {Copy[]} */ copies) => new Map(copies.map((copy) => [copy.name, fileOf(copy)])));

/** @param {File} file */
export async function keepFile(file) {
  const copy = {name: file.name, bytes: await file.arrayBuffer(), lastModified: file.lastModified};
  (await openedFiles).set(file.name, fileOf(copy));
  // Without room it lasts until the tab closes, and no older copy may come back then.
  await change('files', (store) => store.put(copy, file.name))
      .catch(() => change('files', (store) => store.delete(file.name)))
      .catch(() => {});
}

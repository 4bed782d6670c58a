// Each tab's text is kept as it changes, so a reload, a closed tab or a stopped server loses nothing. The browser has
// it at once, but by port and within a quota; the server has it a moment later, on disk. In the site, the
// browser's database stands in for the server.
//
// Only the tab that began a draft ever writes it. One that is not saved goes only if the user discards it, or if
// another draft has the same text.
import {banner} from './dom.js';
import {isStandalone, request, requestOnLeaving, Unreachable} from './request.js';

const prefix = 'satoku-draft-';
const mostSavedDrafts = 40;
const fields = ['id', 'path', 'base', 'version', 'text', 'time', 'isAnother', 'file', 'name', 'hasReturns', 'hasMark'];

/**
 * @typedef {{version: string, text: string}} Base The file as the draft last saw it.
 * @typedef {{id: string, path: string, text: string, base: Base, time: number, isAnother: boolean,
 *     file?: import('./own_files.js').Manner}} Draft
 *     With `isAnother` it is not the file's puzzle, but one that was opened in its place.
 */

let id = '';
/** @type {Map<string, Draft>} As this tab last wrote them. */
const own = new Map();
/** @type {Map<string, Draft>} As the server was last known to have them. */
let onServer = new Map();
/** @type {Set<Draft>} The browser had no room for these. */
const refused = new Set();
let serverProblem = '';
let queue = Promise.resolve();  // a request must not overtake an earlier one
let waiting = 0;

/** @param {Draft} draft */
export const isSaved = ({text, base}) => base.version !== '' && text === base.text;

/** @param {Draft} draft The order is fixed, since the server compares records as text. */
const recordOf = (draft) => JSON.stringify(draft, fields);

/**
 * A damaged record gives nothing, and stays where it is. One that has a text is of use, whatever else it lacks.
 * @param {string} record
 * @param {string} [key]
 * @returns {Draft[]}
 */
function read(record, key) {
  try {
    const {id: name, path, text, base, time, isAnother, file} = JSON.parse(record);
    if (typeof text !== 'string' || typeof (key || name) !== 'string') return [];
    const hasBase = base && typeof base.version === 'string' && typeof base.text === 'string';
    return [{
      id: key || name,
      path: String(path),
      text,
      base: hasBase ? base : {version: '', text: ''},
      time: Number(time) || 0,
      isAnother: isAnother !== false,  // if that is not known, it is safer to ask
      file: file ? {name: String(file.name), hasReturns: !!file.hasReturns, hasMark: !!file.hasMark} : undefined,
    }];
  } catch {
    return [];
  }
}

/**
 * Storage may be full, or switched off.
 * @param {() => void} action
 */
function succeeds(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

function inBrowser() {
  /** @type {[string, string][]} */
  let entries = [];
  succeeds(() => entries = Object.entries(localStorage));
  return entries.flatMap(([key, record]) => key.startsWith(prefix) ? read(record, key) : []);
}

/**
 * @param {Draft[]} drafts
 * @param {(draft: Draft) => string} keyOf
 * @returns {Draft[]} The first with each key.
 */
function distinct(drafts, keyOf) {
  const seen = new Set();
  return drafts.filter((draft) => !seen.has(keyOf(draft)) && seen.add(keyOf(draft)));
}

/** The newest first. */
const everyDraft = () => distinct(
    [...own.values(), ...inBrowser(), ...onServer.values()].sort((a, b) => b.time - a.time), (draft) => draft.id);

/** @param {Draft} draft */
function isOnServer(draft) {
  const there = onServer.get(draft.id);
  return there !== undefined && there.time >= draft.time;
}

/** Unsaved work of this tab that a restart on another port would not find. */
const unsent = () => [...own.values()].filter((draft) => !isSaved(draft) && !isOnServer(draft));

export const isOnlyHere = () => unsent().length > 0;

/** Some of it is kept nowhere. */
export const isAtRisk = () => unsent().some((draft) => refused.has(draft));

function warn() {
  const lost = 'This browser cannot keep a draft of the text. Save or download it before you leave.';
  const byPort = `The server cannot keep drafts, so this browser has them only for this port: ${serverProblem}`;
  banner('drafts', isAtRisk() ? lost : !isStandalone && serverProblem ? byPort : '');
}

/**
 * It waits its turn, and is made only then.
 * @param {() => ?Message} makeMessage
 * @param {() => void} done
 * @param {Handlers} handlers
 */
function tell(makeMessage, done = () => {}, handlers = {}) {
  ++waiting;
  return queue = queue.then(async () => {
    let problem = '';
    try {
      const message = makeMessage();
      if (!message) return;
      await request(message, {...handlers, error: (event) => problem = event.message});
      if (message.use === 'keep') serverProblem = problem;
      if (!problem) done();
    } catch (failure) {
      if (!(failure instanceof Unreachable)) throw failure;
    } finally {
      if (--waiting === 0) warn();
    }
  });
}

/**
 * @param {'keep'|'discard'} use
 * @param {Draft} draft
 */
const messageTo = (use, draft) => ({use, id: draft.id, record: recordOf(draft)});

/** @param {Draft} draft It is passed over if a newer one has taken its place by then. */
function send(draft) {
  const isNewest = () => (own.get(draft.id) || draft) === draft;
  tell(() => isNewest() ? messageTo('keep', draft) : null, () => onServer.set(draft.id, draft));
}

/** @param {Draft} draft */
function store(draft) {
  const put = () => succeeds(() => localStorage.setItem(draft.id, recordOf(draft)));
  const makesRoom = (/** @type {Draft} */ other) => succeeds(() => localStorage.removeItem(other.id)) && put();
  const spare = () => inBrowser().filter((other) => isSaved(other) && other.id !== draft.id);
  if (!put() && !spare().sort((a, b) => a.time - b.time).some(makesRoom)) refused.add(draft);
  send(draft);
}

/**
 * @param {Draft} draft
 * @param {() => boolean} mayGo Asked once the server has answered all earlier requests.
 */
function remove(draft, mayGo = () => true) {
  let goes = false;
  const message = () => {
    goes = mayGo();
    return goes ? messageTo('discard', draft) : null;
  };
  return queue = tell(message).then(() => {
    if (!goes) return;
    own.delete(draft.id);
    onServer.delete(draft.id);
    const isUnchanged = () => read(localStorage[draft.id], draft.id).every(({time}) => time <= draft.time);
    succeeds(() => isUnchanged() && localStorage.removeItem(draft.id));
  });
}

/** Removes other copies of the present draft once it is safe in their place, and the oldest of the saved drafts. */
export function tidyDrafts() {
  const kept = own.get(id);
  if (!kept) return;
  const others = everyDraft().filter((draft) => draft.id !== id);
  for (const copy of others.filter(({path, text}) => path === kept.path && text === kept.text))
    remove(copy, () => isOnServer(kept) || (!refused.has(kept) && !onServer.has(copy.id)));
  for (const old of others.filter(isSaved).slice(mostSavedDrafts)) remove(old);
}

/** The text so far stays behind as a draft of its own. */
export function beginDraft() {
  tidyDrafts();
  id = prefix + crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** Learns what the server has, and gives it what only this browser has. */
export async function shareDrafts() {
  /** @type {Handlers['drafts']} */
  const drafts = ({records}) => {
    onServer = new Map(records.flatMap((record) => read(record)).map((draft) => [draft.id, draft]));
  };
  const isWanted = (/** @type {Draft} */ draft) => !isOnServer(draft) && (!isSaved(draft) || onServer.has(draft.id));
  const sendTheRest = () => everyDraft().filter(isWanted).forEach(send);
  await tell(() => ({use: 'drafts'}), sendTheRest, {drafts});
}

/** @returns {Draft[]} Each text once: those that are not saved, and then the others, the newest first. */
export const allDrafts = () =>
    distinct(everyDraft(), ({path, text}) => `${path}\0${text}`).sort((a, b) => +isSaved(a) - +isSaved(b));

/** @param {Draft} draft With all its copies. */
export const discardDraft = (draft) => Promise.all(
    everyDraft().filter(({path, text}) => path === draft.path && text === draft.text).map((d) => remove(d)));

/**
 * This tab's own after a reload, and otherwise the newest for the file. It is copied, as another tab may be at work on
 * it.
 * @param {string} path
 */
export function resumeDraft(path) {
  beginDraft();
  const drafts = everyDraft().filter((draft) => draft.path === path);
  let last = '';
  succeeds(() => last = sessionStorage.getItem('draft') || '');
  return drafts.find((draft) => draft.id === last) || drafts.shift();
}

/** @param {Omit<Draft, 'id'|'time'>} state */
export function keepDraft(state) {
  const before = own.get(id);
  const draft = {...state, id, time: Math.max(Date.now(), before ? before.time + 1 : 0)};
  if (before) refused.delete(before);
  own.set(id, draft);
  succeeds(() => sessionStorage.setItem('draft', id));
  store(draft);
}

// Another tab took this one's draft for a copy of its own.
window.addEventListener('storage', ({key, newValue}) => {
  const draft = own.get(id);
  if (draft && !isSaved(draft) && newValue === null && (key === id || key === null)) keepDraft(draft);
});

window.addEventListener('pagehide', () => unsent().forEach((draft) => requestOnLeaving(messageTo('keep', draft))));

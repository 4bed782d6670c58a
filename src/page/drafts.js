// The browser keeps each tab's text as it changes, so a reload, a closed tab or a stopped server loses nothing.
import {banner} from './dom.js';

const prefix = 'satoku-draft-';
const mostDrafts = 40;

/**
 * @typedef {{version: string, text: string}} Base The file as the draft last saw it.
 * @typedef {{id: string, path: string, text: string, base: Base, time: number}} Draft
 */

/** No draft could be kept. */
export let isAtRisk = false;

let id = '';

/** The text so far stays behind as a draft of its own. */
export function beginDraft() {
  id = prefix + crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** @returns {Draft[]} The newest first, and each text once. */
export function allDrafts() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    /** @type {Draft[]} */
    const drafts = keys.map((key) => JSON.parse(localStorage[key])).sort((a, b) => b.time - a.time);
    return drafts.filter(
        (draft, index) => drafts.findIndex(({path, text}) => path === draft.path && text === draft.text) === index);
  } catch {
    return [];  // storage is switched off, and keepDraft says so
  }
}

/**
 * This tab's own after a reload, and otherwise the newest for the file. It is copied, as another tab may be at work on
 * it.
 * @param {string} path
 */
export function resumeDraft(path) {
  beginDraft();
  const drafts = allDrafts();
  try {
    const own = JSON.parse(localStorage.getItem(sessionStorage.getItem('draft') || '') || 'null');
    const kept = new Set(drafts.slice(0, mostDrafts).map((draft) => draft.id));
    for (const key of Object.keys(localStorage))
      key.startsWith(prefix) && !kept.has(key) && localStorage.removeItem(key);
    return /** @type {Draft[]} */ ([own, ...drafts]).find((draft) => draft && draft.path === path);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} path
 * @param {string} text
 * @param {Base} base
 */
export function keepDraft(path, text, base) {
  try {
    localStorage.setItem(id, JSON.stringify({id, path, text, base, time: Date.now()}));
    sessionStorage.setItem('draft', id);
    isAtRisk = false;
  } catch {
    isAtRisk = true;
  }
  banner(
      'drafts', isAtRisk ? 'This browser cannot keep a draft of the text. Save or download it before you leave.' : '');
}

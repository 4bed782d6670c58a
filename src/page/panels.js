// The tabs below the text.
import {byId} from './dom.js';

const names = ['clue', 'checks', 'path'];

/** @param {string} shown */
export function showPanel(shown) {
  for (const name of names) {
    byId(`${name}-panel`).hidden = name !== shown;
    byId(`${name}-tab`).setAttribute('aria-selected', String(name === shown));
  }
}

for (const name of names) byId(`${name}-tab`).onclick = () => showPanel(name);
showPanel(names[0]);

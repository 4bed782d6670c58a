// The tabs beside the board, and the pane of the text, which can be resized or put away.
import {byId} from './dom.js';
import {panel} from './state.js';

/** @type {Panel[]} */
const names = ['puzzle', 'checks', 'path', 'play'];
const keyStep = 32;  // in pixels

panel.watch((shown) => {
  for (const name of names) {
    byId(`${name}-panel`).hidden = name !== shown;
    byId(`${name}-tab`).setAttribute('aria-selected', String(name === shown));
  }
});
for (const name of names) byId(`${name}-tab`).onclick = () => panel.value !== name && panel.set(name);

/**
 * Storage may be switched off, and then the choice lasts only for now.
 * @param {string} name
 * @param {string} [value] To store.
 */
export function preference(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`satoku-${name}`, value);
    return localStorage.getItem(`satoku-${name}`);
  } catch {
    return null;
  }
}

/** @param {boolean} isShown */
export function showText(isShown) {
  byId('text-pane').hidden = byId('text-grip').hidden = !isShown;
  byId('show-text').setAttribute('aria-pressed', String(isShown));
}

byId('show-text').onclick = () => {
  showText(byId('text-pane').hidden);
  preference('text', byId('text-pane').hidden ? 'hidden' : 'shown');
};
showText(preference('text') === 'shown');

/**
 * A grip on the top or the left side of a pane.
 * @param {string} name
 * @param {HTMLElement} pane
 * @param {'width'|'height'} length
 */
function makeResizable(name, pane, length) {
  const grip = byId(`${name}-grip`);
  const resize = (/** @type {number} */ pixels) => {
    pane.style.setProperty(`--${length}`, `${Math.round(pixels)}px`);
    preference(`${name}-${length}`, String(pixels));
  };
  grip.onpointerdown = (event) => (grip.setPointerCapture(event.pointerId), false);
  grip.onpointermove = ({pointerId, clientX, clientY}) => {
    const {right, bottom} = pane.getBoundingClientRect();
    if (grip.hasPointerCapture(pointerId)) resize(length === 'width' ? right - clientX : bottom - clientY);
  };
  grip.onkeydown = ({key}) => {
    const step = {ArrowLeft: keyStep, ArrowUp: keyStep, ArrowRight: -keyStep, ArrowDown: -keyStep}[key];
    if (step) resize(pane.getBoundingClientRect()[length] + step);
  };
  const stored = Number(preference(`${name}-${length}`));
  if (stored > 0) resize(stored);
}

makeResizable('side', byId('side'), 'width');
makeResizable('text', byId('text-pane'), 'height');

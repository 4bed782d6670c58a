// The board's size on the page. It scrolls within its frame.
import {svg} from './board.js';
import {byId, part} from './dom.js';
import {puzzleNumber} from './state.js';

const largest = 8;
const notch = 1.4;
const view = byId('paper');
let scale = 1;

/**
 * What lies at a point of the window stays there.
 * @param {number} factor
 * @param {Point} [around]
 */
export function zoomBy(factor, around) {
  const {left, top, width, height} = view.getBoundingClientRect();
  const {x, y} = around || {x: left + width / 2, y: top + height / 2};
  const toBoard = (svg.getScreenCTM() || new DOMMatrix()).inverse();
  const held = new DOMPoint(x, y).matrixTransform(toBoard);
  scale = Math.min(largest, Math.max(1, scale * factor));
  svg.style.width = svg.style.height = `${100 * scale}%`;
  const now = held.matrixTransform(svg.getScreenCTM() || new DOMMatrix());
  view.scrollBy(now.x - x, now.y - y);
  part('zoom-out', HTMLButtonElement).disabled = part('zoom-fit', HTMLButtonElement).disabled = scale === 1;
}

/**
 * Two fingers have moved.
 * @param {Point[]} before
 * @param {Point[]} after
 */
export function pinch(before, after) {
  const spread = (/** @type {Point[]} */[a, b]) => Math.hypot(a.x - b.x, a.y - b.y) || 1;
  const middle = (/** @type {Point[]} */[a, b]) => ({x: (a.x + b.x) / 2, y: (a.y + b.y) / 2});
  zoomBy(spread(after) / spread(before), middle(before));
  view.scrollBy(middle(before).x - middle(after).x, middle(before).y - middle(after).y);
}

export const zoomIn = byId('zoom-in').onclick = () => zoomBy(notch);
export const zoomOut = byId('zoom-out').onclick = () => zoomBy(1 / notch);
byId('zoom-fit').onclick = () => zoomBy(0);

puzzleNumber.watch(() => zoomBy(0));

view.addEventListener('wheel', (event) => {
  if (!event.ctrlKey && !event.metaKey) return;  // as a touchpad's pinch has
  event.preventDefault();
  zoomBy(notch ** Math.max(-1, Math.min(1, -event.deltaY / 50)), {x: event.clientX, y: event.clientY});
}, {passive: false});

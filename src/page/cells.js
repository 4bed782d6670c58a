// Cells and directions, as the text spells them.

/** @type {Record<string, Cell>} */
export const directions = {
  'down': [1, 0],
  'up': [-1, 0],
  'right': [0, 1],
  'left': [0, -1],
  'down-right': [1, 1],
  'down-left': [1, -1],
  'up-right': [-1, 1],
  'up-left': [-1, -1],
};

/** @param {Cell} cell */
export const nameOf = ([row, column]) => `r${row}c${column}`;

/**
 * @param {Cell} a
 * @param {Cell} b
 */
export const isSame = (a, b) => a[0] === b[0] && a[1] === b[1];

/**
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
export const has = (cells, cell) => cells.some((other) => isSame(other, cell));

/** @param {Cell[]} cells */
export const eachOnce = (cells) => [...new Map(cells.map((cell) => [nameOf(cell), cell])).values()];

/** @param {Cell[]} cells */
export const inReadingOrder = (cells) => eachOnce(cells).sort((a, b) => a[0] - b[0] || a[1] - b[1]);

/**
 * @param {Cell[]} cells
 * @param {Cell[]} others
 */
export const without = (cells, others) => cells.filter((cell) => !has(others, cell));

/**
 * The first of the stroke's cells decides whether they all come or go.
 * @param {Cell[]} cells
 * @param {Cell[]} stroke
 */
export const toggled = (cells, stroke) =>
    has(cells, stroke[0]) ? without(cells, stroke) : eachOnce([...cells, ...stroke]);

/**
 * @param {Cell} cell
 * @param {Cell} step
 * @returns {Cell}
 */
export const moved = (cell, step) => [cell[0] + step[0], cell[1] + step[1]];

/**
 * The cells after `from` up to `to`, as straight as steps between neighbours can go.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
export function runTo(from, to) {
  const [rows, columns] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.max(Math.abs(rows), Math.abs(columns));
  const share = (/** @type {number} */ whole, /** @type {number} */ steps) => Math.round(whole * steps / length);
  return Array.from({length}, (_, index) => moved(from, [share(rows, index + 1), share(columns, index + 1)]));
}

/**
 * It is on this cell, or is an outside clue in this place.
 * @param {Clue} clue
 * @param {Cell} place
 */
export function standsAt({cells, form}, place) {
  return has(cells, place) ||
      Boolean(form && form.direction && isSame(moved(place, directions[form.direction]), cells[0]));
}

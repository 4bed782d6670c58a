// What the page itself puts on the board: the selection, previews, and the regions while they are changed.
import {cellSize} from './board.js';
import {directions, eachOnce, has, moved, nameOf} from './cells.js';
import {byId, part, shape} from './dom.js';
import {boardCells, chosen, chosenClue, cursor, groupsSoFar, outline, ruleNamed, selection, tool, watchAll} from './state.js';

const regionHueStep = 137;  // the golden angle, so that neighbours differ

/** @param {Cell} cell */
export const centreOf = ([row, column]) => ({x: (column - 0.5) * cellSize, y: (row - 0.5) * cellSize});

/**
 * @param {Cell} cell
 * @param {string} kind
 */
export function square([row, column], kind, inset = 2) {
  const side = cellSize - 2 * inset;
  const corner = {x: (column - 1) * cellSize + inset, y: (row - 1) * cellSize + inset};
  return shape('rect', {class: kind, ...corner, width: side, height: side, rx: inset > 0 ? 4 : 0});
}

/** @param {Cell[]} cells */
const polyline = (cells) => shape('polyline', {points: cells.map(centreOf).map(({x, y}) => `${x},${y}`).join(' ')});

/**
 * @param {Cell[]} cells
 * @param {number} radius
 */
function dotAmong(cells, radius) {
  const mean = (/** @type {'x'|'y'} */ axis) =>
      cells.reduce((sum, cell) => sum + centreOf(cell)[axis], 0) / cells.length;
  return shape('circle', {cx: mean('x'), cy: mean('y'), r: radius});
}

/**
 * The place of an outside clue, and then its cells.
 * @param {Cell} first
 * @param {Cell} step
 */
function rayFrom(first, step) {
  const places = [moved(first, [-step[0], -step[1]])];
  for (let cell = first; has(boardCells(), cell); cell = moved(cell, step)) places.push(cell);
  return places;
}

/**
 * A clue that is not in the text, in outline.
 * @param {Rule} rule
 * @param {{groups?: Cell[][], direction?: string}} place
 */
export function ghostOf(rule, {groups = [], direction}, label = '') {
  const ray = direction ? rayFrom(groups[0][0], directions[direction]) : null;
  const marks = ray ? [polyline(ray), dotAmong([ray[0]], 18)] : groups.flatMap((cells, group) => {
    if (rule.form === 'edge' || rule.form === 'corner') return [dotAmong(cells, rule.form === 'edge' ? 11 : 20)];
    if (rule.form !== 'line' || (rule.hasPill && group === 0)) return cells.map((cell) => square(cell, '', 4));
    const hasBulb = rule.marksStart && !rule.hasPill;
    return [polyline(cells), ...hasBulb || cells.length === 1 ? [dotAmong([cells[0]], hasBulb ? 22 : 9)] : []];
  });
  if (!label) return marks;
  const {x, y} = centreOf(groups.flat()[0]);
  return [...marks, shape('text', {x: x - cellSize / 4, y: y - cellSize / 4}, label)];
}

/**
 * @param {SVGElement[]} marks
 * @param {''|'refused'} mood
 */
export function showPreview(marks = [], mood = '') {
  const layer = part('preview', SVGGElement);
  layer.setAttribute('class', `ghost ${mood}`);
  layer.replaceChildren(...marks);
}

function showSelection() {
  const [clue, rule] = [chosen(), ruleNamed(tool.value)];
  const cells = eachOnce(selection.value);
  part('selected', SVGGElement)
      .replaceChildren(
          ...eachOnce(clue ? clue.cells : []).map((cell) => square(cell, 'clue', 0)),
          ...cells.map((cell) => square(cell, 'cell')), square(cursor.value, 'cursor', 0));
  part('pending', SVGGElement).replaceChildren(...rule ? ghostOf(rule, {groups: groupsSoFar.value}) : []);
  byId('spoken').textContent = `At ${nameOf(cursor.value)}. Selected: ${cells.map(nameOf).join(' ') || 'nothing'}.`;
}

function showRegions() {
  const holes = outline.value ? outline.value.holes : [];
  const boxes = outline.value && tool.value === ':regions' ? outline.value.boxes : [];
  part('regions', SVGGElement)
      .replaceChildren(
          ...holes.map((place) => square(place, 'hole', 1.5)),
          ...boxes.flatMap((cells, index) => cells.flatMap((cell) => {
            const tint = square(cell, '', 0);
            tint.setAttribute('fill', `hsl(${index * regionHueStep} 80% 55%)`);
            const {x, y} = centreOf(cell);
            return [tint, shape('text', {x: x + 22, y: y + 24}, String(index + 1))];
          })));
}

watchAll([selection, chosenClue, cursor, groupsSoFar], showSelection);
watchAll([outline, tool], showRegions);

// What a stroke means with a rule in hand. The rule's declaration decides, and the preview shows the same plan that
// letting go carries out.
import {directions, eachOnce, has, inReadingOrder, isSame, moved, toggled, without} from './cells.js';

/**
 * @typedef {Object} Setting
 * @property {Cell[]} board
 * @property {Drawn[]} drawn The clues that the rule has already.
 * @property {Drawn|undefined} reshaped The one of them that the stroke is to change.
 * @property {Cell[][]} groups That were drawn before this one.
 *
 * @typedef {{index: number, groups: Cell[][], direction: string, hasNumber: boolean}} Drawn
 * @typedef {(rule: Rule, stroke: Stroke, setting: Setting) => Plan} Gesture
 */

const longestPill = 3;  // a longer stroke is a pill of two cells with its arrow

/**
 * @param {Drawn[]} drawn
 * @param {Cell} cell
 */
const lastAt = (drawn, cell) => drawn.filter(({groups}) => has(groups.flat(), cell)).pop();

/** @param {Cell[]} cells */
const isLoop = (cells) => cells.length > 2 && isSame(cells[0], cells[cells.length - 1]);

/**
 * @param {Drawn} old
 * @param {Cell[]} cells
 * @returns {Plan}
 */
const reshaping = (old, cells) => cells.length > 0 ? {replace: old.index, groups: [cells]} : {erase: old.index};

/**
 * A second click takes a mark away again, unless its number would be lost.
 * @param {Drawn} old
 * @returns {Plan}
 */
const again = (old) => old.hasNumber ? {choose: old.index} : {erase: old.index};

/**
 * Marks without numbers all look alike, so they are one clue.
 * @type {Gesture}
 */
function marks(rule, {trace}, {drawn}) {
  const cells = rule.mostCells === 1 ? trace.slice(-1) : eachOnce(trace);
  const old = lastAt(drawn, cells[0]);
  if (rule.parameters.length > 0 || rule.mostCells > 0) return old ? again(old) : {groups: [cells]};
  if (old) return reshaping(old, without(old.groups[0], cells));
  const fresh = without(cells, drawn.flatMap(({groups}) => groups[0]));
  const last = drawn[drawn.length - 1];
  return last ? reshaping(last, inReadingOrder([...last.groups[0], ...fresh])) : {groups: [inReadingOrder(fresh)]};
}

/**
 * Of these steps from a place, the one that points most nearly at the pointer.
 * @param {Cell[]} steps
 * @param {Cell} place
 * @param {Point} point
 */
function nearestStep(steps, [row, column], {x, y}) {
  /** @param {Cell} step */
  const lean = (step) => (step[0] * (y - row + 0.5) + step[1] * (x - column + 0.5)) / Math.hypot(...step);
  return [...steps].sort((a, b) => lean(b) - lean(a))[0];
}

/** @param {Cell} step */
const isDiagonal = ([rows, columns]) => rows !== 0 && columns !== 0;

/**
 * The cell that the stroke starts in comes first. A click turns round a mark that has a direction.
 * @type {Gesture}
 */
function edge(rule, {trace: [from, next], point}, {board, drawn}) {
  const steps = Object.values(directions).filter((step) => !isDiagonal(step) && has(board, moved(from, step)));
  const step = next ? steps.find((one) => isSame(moved(from, one), next)) : point && nearestStep(steps, from, point);
  if (!step) return {problem: 'It goes between two cells that share a side.'};
  const cells = [from, moved(from, step)];
  const old = drawn.find(({groups}) => cells.every((cell) => has(groups[0], cell)));
  if (!old) return {groups: [rule.isDirected ? cells : inReadingOrder(cells)]};
  return rule.isDirected ? reshaping(old, next ? cells : [...old.groups[0]].reverse()) : again(old);
}

/** @type {Gesture} */
function corner(rule, {trace, point}, {board, drawn}) {
  const [row, column] = point && trace.length === 1 ?
      [Math.round(point.y), Math.round(point.x)] :
      [0, 1].map((side) => Math.min(...trace.map((cell) => cell[side])));
  /** @type {Cell[]} */
  const cells = [[row, column], [row, column + 1], [row + 1, column], [row + 1, column + 1]];
  if (without(cells, board).length > 0 || without(trace, cells).length > 0)
    return {problem: 'It goes where four cells meet.'};
  const old = drawn.find(({groups}) => without(cells, groups[0]).length === 0);
  return old ? again(old) : {groups: [cells]};
}

/**
 * Every cell that is passed stays, so a stroke can go back over a T. One from inside a cage makes it larger.
 * @type {Gesture}
 */
function cage(rule, {trace}, {drawn, reshaped}) {
  const tidy = rule.shape === 'set' ? inReadingOrder : eachOnce;
  if (reshaped) return reshaping(reshaped, tidy(toggled(reshaped.groups[0], trace)));
  const old = lastAt(drawn, trace[0]);
  if (!old) return {groups: [tidy(trace)]};
  if (without(trace, old.groups[0]).length === 0) return {choose: old.index};
  return reshaping(old, tidy([...old.groups[0], ...trace]));
}

/**
 * A step back takes the last cell away. A line does not cross itself, but waits for the stroke to come back to its tip.
 * @param {Rule} rule
 * @param {Cell[]} trace
 * @param {Cell[]} stem What there is already, up to the start of the trace.
 */
function pathOf(rule, trace, stem = [trace[0]]) {
  const cells = [...stem];
  trace.slice(1).forEach((cell, index) => {
    if (!isSame(trace[index], cells[cells.length - 1])) return;
    const closes = rule.takesLoop && cells.length > 2 && isSame(cell, cells[0]);
    const hasRoom = !isLoop(cells) && (rule.mostCells === 0 || cells.length < rule.mostCells);
    if (cells.length > 1 && isSame(cell, cells[cells.length - 2])) {
      cells.pop();
    } else if (hasRoom && (closes || !has(cells, cell))) {
      cells.push(cell);
    }
  });
  return cells;
}

/**
 * From a plain end it makes a line longer or shorter. From a line that has a bulb, it is a branch of that bulb.
 * @type {Gesture}
 */
function line(rule, {trace}, {drawn}) {
  const old = lastAt(drawn, trace[0]);
  if (trace.length === 1) return old ? {choose: old.index} : {selects: true};
  const cells = old && !isLoop(old.groups[0]) && rule.mostCells === 0 ? old.groups[0] : [];
  const at = cells.map((cell) => isSame(cell, trace[0])).lastIndexOf(true);
  if (!old || at < 0) return {groups: [pathOf(rule, trace)]};
  const goingOn = (/** @type {Cell[]} */ stem) => pathOf(rule, trace, stem);
  const unlessGone = (/** @type {Cell[]} */ path) => reshaping(old, path.length > 1 ? path : []);
  if (at === cells.length - 1 && !rule.marksEnd) return unlessGone(goingOn(cells));
  if (at === 0 && !rule.marksStart) return unlessGone(goingOn([...cells].reverse()).reverse());
  const path = rule.marksStart && !rule.marksEnd ? goingOn(cells.slice(0, at + 1)) : pathOf(rule, trace);
  return without(path, cells).length > 0 || rule.marksEnd ? {groups: [path], like: old.index} : {choose: old.index};
}

/**
 * A stroke for each. A pill reads as it looks, however it was drawn, and its cells are no part of its arrow.
 * @type {Gesture}
 */
function severalGroups(rule, {trace}, {drawn, reshaped, groups}) {
  const pill = rule.hasPill && groups.length === 0 ? drawn.find((one) => has(one.groups[0], trace[0])) : undefined;
  const old = reshaped || pill;
  const earlier = old ? old.groups : groups;
  const cells = rule.form === 'cage' ? inReadingOrder(trace) : pathOf(rule, trace);
  if (rule.hasPill && earlier.length === 0 && cells.length > longestPill)
    return {groups: [inReadingOrder(cells.slice(0, 2)), cells.slice(2)]};
  const group = !rule.hasPill ? cells : earlier.length > 0 ? without(cells, earlier[0]) : inReadingOrder(cells);
  const under = old || (earlier.length === 0 && trace.length === 1 ? lastAt(drawn, trace[0]) : undefined);
  if (under && (!old || group.length === 0)) return {choose: under.index};
  if (group.length === 0) return {groups: earlier, waits: true};
  const all = [...earlier, group];
  return old ? {replace: old.index, groups: all} : {groups: all, waits: all.length < rule.leastGroups};
}

/**
 * A click takes the direction that it leans to, and a drag its own.
 * @type {Gesture}
 */
function outside(rule, {trace: [place, next], point}, {board, drawn}) {
  const suits = (/** @type {Cell} */ step) => isDiagonal(step) === (rule.shape === 'diagonal');
  const isInside = has(board, place);
  const steps = Object.values(directions)
                    .filter(
                        (step) => has(board, moved(place, step)) &&
                            !(isInside && has(board, moved(place, [-step[0], -step[1]]))));
  const step = next ? steps.find((one) => isSame(moved(place, one), next) && (suits(one) || rule.isOwn)) :
                      !isInside && nearestStep(steps.filter(suits), place, point || {x: place[1], y: place[0]});
  const [direction] = Object.entries(directions).find(([, one]) => one === step) || [];
  if (!step || !direction) return {problem: 'It goes beside the grid, and points into it.'};
  const first = isInside ? place : moved(place, step);
  const old = drawn.find((one) => one.direction === direction && isSame(one.groups[0][0], first));
  return old ? {choose: old.index} : {groups: [[first]], direction};
}

/** @type {Gesture} */
export function planOf(rule, stroke, setting) {
  if (rule.shape === 'none') return {selects: true};
  if (rule.form === 'outside') return outside(rule, stroke, setting);
  if (!has(setting.board, stroke.trace[0])) return {selects: true};
  const gesture = rule.shape === 'groups' ? severalGroups : {cell: marks, edge, corner, cage, line}[rule.form];
  const plan = gesture(rule, stroke, setting);
  const cells = plan.groups && !plan.waits ? eachOnce(plan.groups.flat()).length : undefined;
  const [least, most] = [Math.max(rule.leastCells, gesture === line ? 2 : 1), rule.mostCells || Infinity];
  if (cells === undefined || (cells >= least && cells <= most)) return plan;
  const wanted = least === most ? least : cells < least ? `at least ${least}` : `at most ${most}`;
  return {...plan, problem: `It takes ${wanted} cells, not ${cells}.`};
}

/**
 * How to draw a clue of this rule.
 * @param {Rule} rule
 */
export function instructionFor(rule) {
  if (rule.shape === 'none') return '';
  if (rule.hasPill) return 'Drag the pill, and then its arrow.';
  if (rule.shape === 'groups') return 'Drag over each of its groups in turn.';
  return {
    cell: 'Click its cells.',
    edge: rule.isDirected ? 'Drag from its first cell to its second. A click turns it round.' :
                            'Click between two cells.',
    corner: 'Click where four cells meet.',
    cage: 'Drag over its cells. Drag out of one to make it larger.',
    line: `Drag along ${rule.mostCells > 0 ? `its ${rule.mostCells}` : 'its'} cells${
        rule.marksStart && !rule.marksEnd ? ', from the circle on' : ''}.`,
    outside: rule.shape === 'diagonal' ? 'Drag from beside the grid into its diagonal.' : 'Click beside the grid.',
  }[rule.form];
}

// Where an outside clue may stand.
import {directions, has, isSame, moved} from './cells.js';

/**
 * The directions in which an outside clue could run, each with its first cell. None if it is a clue on cells.
 * @param {Rule} rule
 * @param {Cell[][]} groups
 * @param {Cell[]} board
 * @returns {Map<string, Cell>}
 */
export function raysFor(rule, groups, board) {
  const [place, next] = groups.flat();
  const hasDirection = rule.shape === 'line' || rule.shape === 'diagonal';
  const rays = new Map();
  if (!place || (has(board, place) && !hasDirection)) return rays;
  for (const [name, step] of Object.entries(directions)) {
    const isDiagonal = step[0] !== 0 && step[1] !== 0;
    if (rule.example && (!hasDirection || isDiagonal !== (rule.shape === 'diagonal')))
      continue;  // yours may run any way
    const behind = moved(place, [-step[0], -step[1]]);
    if (!has(board, place)) {
      if (has(board, moved(place, step))) rays.set(name, moved(place, step));
    } else if (next ? isSame(next, moved(place, step)) : !has(board, behind)) {
      rays.set(name, place);
    }
  }
  return rays;
}

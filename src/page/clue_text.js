// Spells a clue from a rule's declaration, the values in its form and the selection.
import {directions, has, isSame, moved, nameOf} from './cells.js';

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

/**
 * @param {Rule} rule
 * @param {ClueForm} form
 */
export function spellClue(rule, form) {
  const values = form.arguments.map((value, index) => {
    const isText = rule.parameters.length > index && rule.parameters[index].kind === 'text';
    return isText && !/^\w*$|^".*"$/.test(value.trim()) ? `"${value}"` : value.trim();
  });
  const groups = form.groups.filter((cells) => cells.length > 0).map((cells) => {
    const names = cells.map(nameOf);
    return rule.shape === 'set' ? [...new Set(names)] : names;
  });
  const words = [rule.name];
  if (rule.assigns) {
    words.push(...groups.flat().map((name) => `${name}=${values[0]}`));
  } else if (form.direction) {
    words.push(...values, groups[0][0], form.direction);
  } else {
    const separator = rule.shape === 'groups' || !rule.example ? ' / ' : ' ';
    words.push(...values, rule.shape === 'none' ? '' : groups.map((names) => names.join(' ')).join(separator));
  }
  if (form.layer && form.layer !== 'digit') words.push('on', form.layer);
  return words.filter(Boolean).join(' ');
}

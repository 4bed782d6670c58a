// Clues in a setter's words.
import {nameOf} from './cells.js';
import {button} from './dom.js';
import {chooseAlone, currentClues, ruleNamed} from './state.js';

/**
 * "Killer cage 12 at r1c1…r2c2"
 * @param {string} name Of the rule.
 * @param {ClueForm} form
 */
export function formName(name, {arguments: values, groups, direction, layer}) {
  const rule = ruleNamed(name);
  const cells = groups.flat().map(nameOf);
  const place = direction ? `from ${cells[0]} ${direction.replace('-', ' and ')}` :
      cells.length > 1 ? `at ${cells[0]}${cells.length > 2 ? '…' : ', '}${cells[cells.length - 1]}` :
                         cells[0] && `at ${cells[0]}`;
  return [rule ? rule.title : name, ...values, layer && `on ${layer}`, place].filter(Boolean).join(' ');
}

/** @param {Clue} clue */
const clueName = ({rule, form, text}) => form ? formName(rule, form) : text;

/** @param {number[]} indexes */
export const clueChips = (indexes) =>
    indexes.map((index) => button(clueName(currentClues()[index]), () => chooseAlone(index)));

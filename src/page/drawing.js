// The tool in hand, and what its strokes do to the text.
import {has} from './cells.js';
import {capitalised} from './dom.js';
import {edit, inTurn} from './edits.js';
import {planOf} from './gestures.js';
import {layoutTools} from './layout_tools.js';
import {complain} from './runs.js';
import {boardCells, chosenClue, currentClues, groupsSoFar, isPlaying, isReshaping, outline, panel, puzzleNumber, ruleNamed, selection, tool} from './state.js';

/** @type {Map<string, Values>} */
const presets = new Map();

/**
 * What the rule's next clue will have.
 * @param {Rule} rule
 * @returns {Values}
 */
export const presetFor = ({name, parameters}) => {
  const {arguments: values, layer} = presets.get(name) || {arguments: [''], layer: ''};
  return {arguments: parameters.map((_, index) => values[index] || ''), layer};
};

/**
 * @param {Rule} rule
 * @param {Values} values
 */
export const setPreset = (rule, values) => presets.set(rule.name, values);

/**
 * A whisper's difference or a pattern is likely to serve again, but a total is not.
 * @param {Rule} rule
 * @param {Values} values
 */
export function remember(rule, {arguments: values, layer}) {
  const lasts = rule.parameters.map(({kind, optional}) => kind === 'text' || (optional && kind === 'number'));
  setPreset(rule, {arguments: values.map((value, index) => lasts[index] ? value : ''), layer});
}

/**
 * A number that is still to come is written as a `?`, so the text holds all that was drawn.
 * @param {Rule} rule
 * @param {string[]} values
 */
export const withBlanks = (rule, values) => values.map((value, index) => {
  const {optional = true, kind = ''} = rule.parameters[index] || {};
  return value.trim() || (optional || kind === 'text' ? '' : '?');
});

/**
 * @param {Rule} rule
 * @param {Stroke} stroke
 */
export function planFor(rule, stroke) {
  const isReshaped = (/** @type {number} */ index) =>
      index === chosenClue.value && (stroke.reshapes || isReshaping.value);
  const drawn = currentClues().flatMap(({rule: name, form}, index) => {
    const isAlike = form && name === rule.name && (form.layer === presetFor(rule).layer || isReshaped(index));
    if (!isAlike || form.groups.length === 0) return [];
    return [{index, groups: form.groups, direction: form.direction, hasNumber: form.arguments.some(Boolean)}];
  });
  const reshaped = drawn.find(({index}) => isReshaped(index));
  return planOf(rule, stroke, {board: boardCells(), drawn, reshaped, groups: groupsSoFar.value});
}

/**
 * No `?` can stand for a text, so it says what to type.
 * @param {Rule} rule
 * @param {string[]} values
 */
function lacksText({parameters}, values) {
  const lacking = parameters.find(({kind, optional}, index) => kind === 'text' && !optional && !values[index]);
  if (lacking) complain({message: `fill in “${capitalised(lacking.name.toLowerCase())}” first`});
  return Boolean(lacking);
}

/**
 * Does at once whatever leaves the text alone.
 * @param {Rule} rule
 * @param {Stroke} stroke
 * @returns {Change|undefined}
 */
function changeFor(rule, stroke) {
  const {groups, direction = '', replace, like = replace, erase, choose, waits, selects, problem} =
      planFor(rule, stroke);
  if (problem) return void complain({message: problem});
  selection.set(selects ? stroke.trace.filter((place) => has(boardCells(), place)) : []);
  groupsSoFar.set(waits && groups ? groups : []);
  if (replace === undefined) chosenClue.set(choose === undefined ? null : choose);
  if (erase !== undefined) return {erase: [erase]};
  if (!groups || waits) return undefined;

  const {arguments: values, layer} = (like !== undefined && currentClues()[like].form) || presetFor(rule);
  if (lacksText(rule, values)) return undefined;
  if (like === undefined) remember(rule, {arguments: values, layer});
  return {clue: {rule: rule.name, arguments: withBlanks(rule, values), layer, groups, direction}, replace};
}

/** @param {Stroke} stroke */
export function draw(stroke) {
  const name = tool.value;
  return edit(() => {
    const rule = ruleNamed(name);
    const layout = layoutTools.get(name);
    if (!layout || !outline.value) return rule && changeFor(rule, stroke);
    selection.set([]);
    return layout.changeFor(stroke.trace, outline.value);
  });
}

/**
 * Several cells that are selected already get the tool at once, if they suit it.
 * @param {string} name
 */
export function pickUp(name) {
  if (name && isPlaying()) panel.set('puzzle');
  const trace = selection.value;
  tool.set(name);
  return inTurn(() => {
    const rule = ruleNamed(name);
    chosenClue.set(null);
    groupsSoFar.set([]);
    isReshaping.set(false);
    if (rule && trace === selection.value && trace.length > 1 && !planFor(rule, {trace}).problem) draw({trace});
  });
}

/**
 * For a rule about the whole grid.
 * @param {Rule} rule
 * @param {boolean} isOn
 */
export const switchRule = (rule, isOn) => edit(() => {
  const {arguments: values, layer} = presetFor(rule);
  if (isOn && lacksText(rule, values)) return undefined;
  if (isOn) return {clue: {rule: rule.name, arguments: withBlanks(rule, values), layer, groups: [], direction: ''}};
  return {erase: currentClues().flatMap((clue, index) => clue.rule === rule.name ? [index] : [])};
});

puzzleNumber.watch(() => {
  presets.clear();
  groupsSoFar.set([]);
});
panel.watch(() => isPlaying() && pickUp(''));

// The list of rules, and the form that adds or changes a clue. Both come from the rules' declarations.
import {svg} from './board.js';
import {has, nameOf, standsAt} from './cells.js';
import {button, byId, capitalised, make, offer, part} from './dom.js';
import {append} from './editor.js';
import {edit} from './edits.js';
import {showPanel} from './panels.js';
import {raysFor} from './rays.js';
import {allRules, chosenClue, currentClues, isCurrent, outline, reference, selection} from './state.js';

const search = part('rule-search', HTMLInputElement);
const list = part('rule-list', HTMLSelectElement);
const form = part('clue-form', HTMLFormElement);
const submit = part('clue-submit', HTMLButtonElement);
const direction = make('select', {id: 'clue-direction'});
const layer = make('select', {id: 'clue-layer'});
const directionField = make('label', {}, 'Direction', direction);
const layerField = make('label', {}, 'Layer', layer);

/** @type {HTMLInputElement[]} */
let inputs = [];
let pickedName = '';  // of the rule to add
let shownKey = '';    // the form is built anew only for another rule or clue, so that typed numbers stay
let isSending = false;
let isMoved = false;  // the chosen clue takes the selected cells

export const isAdding = () => pickedName !== '';
export const isMoving = () => isMoved;

const chosen = () => chosenClue.value === null ? null : currentClues()[chosenClue.value];
const boardCells = () => outline.value ? outline.value.cells : [];

function shownRule() {
  const clue = chosen();
  return allRules().find(({name}) => name === (clue ? clue.rule : pickedName));
}

/** Those whose names start with the words come first, then those that only mention them. */
function listRules() {
  const words = search.value.toLowerCase().split(/[\s_-]+/).filter(Boolean);
  const rules = allRules().filter(({shape}) => shape !== 'block' && shape !== 'prefix');
  const option = (/** @type {Rule} */ {name, help}) => make('option', {value: name, title: help}, name);
  if (words.length === 0) {
    const group = (/** @type {string} */ label) =>
        make('optgroup', {label}, ...rules.filter(({family}) => family === label).map(option));
    list.replaceChildren(...[...new Set(rules.map(({family}) => family))].map(group));
  } else {
    const sought = words.join('-');
    /** @param {Rule} rule */
    const rank = ({name, nicknames, help, family}) => {
      const starts = [name, ...nicknames].map((one) => one.startsWith(sought));
      const says = (/** @type {string} */ place) => words.every((word) => place.toLowerCase().includes(word));
      return [name === sought, starts[0], starts.includes(true), says(name), says(`${name} ${help} ${family}`)].indexOf(
          true);
    };
    list.replaceChildren(...rules.filter((rule) => rank(rule) >= 0).sort((a, b) => rank(a) - rank(b)).map(option));
  }
  list.value = pickedName;
}

/** @param {string} name */
export function pick(name) {
  list.value = pickedName = name;
  chosenClue.set(null);
}

/**
 * What the form says, or else what it lacks.
 * @param {Rule} rule
 * @returns {ClueForm|string}
 */
function filledForm(rule) {
  const clue = chosen();
  const values = {arguments: inputs.map((input) => input.value), layer: layer.value};
  directionField.hidden = true;
  if (clue && clue.form && !isMoved) return {...clue.form, ...values};
  if (rule.shape === 'none') return {...values, groups: [], direction: ''};

  const cells = selection.value.flat();
  const rays = raysFor(rule, selection.value, boardCells());
  offer(direction, [...rays.keys()]);
  directionField.hidden = rays.size < 2;
  const first = rays.get(direction.value);
  if (first) return {...values, groups: [[first]], direction: direction.value};
  if (rule.shape === 'line' || rule.shape === 'diagonal') return 'Select a place outside the grid.';
  if (!cells.every((cell) => has(boardCells(), cell)) || (rule.needsCells && cells.length === 0))
    return 'Select its cells.';
  if (rule.mostCells > 1 && cells.length > rule.mostCells)
    return `Select ${rule.mostCells} cells, not ${cells.length}.`;
  return {...values, groups: selection.value, direction: ''};
}

/**
 * @param {Rule} rule
 * @param {ClueForm|undefined} old
 */
function buildFields(rule, old) {
  const count = Math.max(rule.parameters.length, old ? old.arguments.length : 0);
  const fields = Array.from({length: count}, (_, index) => {
    const {name = 'number', optional = true} = rule.parameters[index] || {};
    const input = make(
        'input', {type: 'text', required: !optional, placeholder: optional ? 'optional' : '', autocomplete: 'off'});
    input.value = old && old.arguments[index] || '';
    return {input, label: make('label', {}, capitalised(name.toLowerCase()), input)};
  });
  inputs = fields.map(({input}) => input);
  byId('clue-fields').replaceChildren(...fields.map(({label}) => label), directionField, layerField);
  offer(layer, outline.value ? outline.value.layers : [], old && old.layer || 'digit');
}

/** @param {ClueForm} filled */
function placeOf(filled) {
  const names = filled.groups.flat().map(nameOf).join(', ');
  return filled.direction ? `From ${names}, ${filled.direction}` : names && `On ${names}`;
}

function showForm() {
  const clue = chosen();
  const rule = shownRule();
  const canFill = rule && (!clue || clue.form);
  form.hidden = !rule && !clue;
  byId('clue-hint').hidden = !form.hidden;
  byId('clue-name').textContent = clue ? `${clue.rule}, line ${clue.span.line}` : pickedName;
  byId('clue-help').textContent = canFill ? rule.help : 'Change this clue in the text.';
  byId('clue-fields').hidden = submit.hidden = !canFill;
  byId('clue-delete').hidden = !clue || !clue.isOwn;
  byId('clue-move').hidden = !clue || !canFill || isMoved || rule.shape === 'none';
  byId('clue-group').hidden = !canFill || (clue && !isMoved) || rule.shape !== 'groups';
  byId('clue-preview').textContent = clue ? clue.text : '';
  if (!canFill) return void (shownKey = '');

  const key = JSON.stringify([rule.name, rule.parameters, chosenClue.value, clue && clue.text]);
  if (key !== shownKey) buildFields(rule, clue ? clue.form : undefined);
  shownKey = key;
  offer(layer, outline.value ? outline.value.layers : []);
  const filled = filledForm(rule);
  submit.textContent = clue ? 'Change' : 'Add';
  submit.disabled = typeof filled === 'string';
  if (!clue || isMoved) byId('clue-preview').textContent = typeof filled === 'string' ? filled : placeOf(filled);
}

function showCluesHere() {
  const cells = selection.value.flat();
  const chips = currentClues().flatMap((clue, index) => {
    if (cells.length !== 1 || !standsAt(clue, cells[0])) return [];
    const label = clue.form ? [clue.rule, ...clue.form.arguments].join(' ').trim() : clue.text;
    return [button(label, () => chosenClue.set(index), index === chosenClue.value)];
  });
  const isPlain = chips.length === 1 && chosenClue.value !== null;
  byId('clues-here').replaceChildren(...isPlain ? [] : chips);
}

function refresh() {
  byId('clue-error').textContent = '';
  showCluesHere();
  showForm();
}

export function goToSearch() {
  showPanel('clue');
  search.select();
}

/** To the first field, or without any straight on to adding the clue. */
export function goToForm() {
  if (form.hidden || submit.hidden) return goToSearch();
  showPanel('clue');
  if (inputs.length > 0) return inputs[0].select();
  if (!directionField.hidden) return submit.focus();
  submit.disabled ? svg.focus() : form.requestSubmit();
}

/**
 * A digit that is typed on a new clue's cells starts its number.
 * @param {string} digit
 * @returns {boolean} The form took it.
 */
export function typeIntoForm(digit) {
  if (!isAdding() || chosen() || inputs.length === 0) return false;
  showPanel('clue');
  inputs[0].focus();
  inputs[0].value = digit;
  refresh();
  return true;
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  const rule = shownRule();
  const filled = rule && filledForm(rule);
  if (!rule || typeof filled !== 'object' || isSending) return;
  const change = {clue: {rule: rule.name, ...filled}, ...chosenClue.value === null ? {} : {replace: chosenClue.value}};
  isSending = true;
  const isMade = await edit(change, ({message}) => byId('clue-error').textContent = capitalised(message))
                     .finally(() => isSending = false);
  if (!isMade) return;
  search.value = '';
  listRules();
  for (const input of inputs) input.value = '';
  svg.focus();
  selection.set([]);
});

form.addEventListener('input', refresh);
for (const select of [direction, layer])
  select.onkeydown = (event) => event.key === 'Enter' && !submit.disabled ? form.requestSubmit() : true;
list.addEventListener('change', () => pick(list.value));
list.addEventListener('click', () => list.value && pick(list.value));
list.addEventListener('dblclick', goToForm);
list.addEventListener('keydown', (event) => event.key === 'Enter' && (event.preventDefault(), goToForm()));
search.addEventListener('input', () => {
  listRules();
  if (search.value && list.options.length > 0) pick(list.options[0].value);
});
search.addEventListener('keydown', (event) => {
  if (event.key === 'ArrowDown') list.focus();
  if (event.key === 'Enter' && list.value) goToForm();
  if (event.key === 'ArrowDown' || event.key === 'Enter') event.preventDefault();
});
byId('clue-delete').onclick = () => edit({erase: [chosenClue.value]}).then(() => svg.focus());
byId('clue-move').onclick = () => {
  isMoved = true;
  selection.set([]);
  svg.focus();
};
byId('new-rule').onclick = () => {
  let rule = 'my-rule';
  for (let copy = 2; allRules().some(({name}) => name === rule); ++copy) rule = `my-rule-${copy}`;
  const name = rule.replace(/-/g, '_');
  const body = 'all(a + b != 10 for a, b in pairs(cells))';
  append(
      `define ${name}(cells) = ${body}\ndraw ${
          name} as line undirected color teal\n  says "Tell the players your rule here."`,
      body);
  search.value = '';
  pick(rule);
};

chosenClue.watch(() => {
  isMoved = false;
  refresh();
});
selection.watch(refresh);
isCurrent.watch(refresh);
reference.watch(listRules);
reference.watch(refresh);
let listedRules = '';
outline.watch((known) => {
  const rules = JSON.stringify(known && known.rules);
  if (rules !== listedRules) listRules();
  listedRules = rules;
});

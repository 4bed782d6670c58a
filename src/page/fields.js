// The numbers of the chosen clue, or of the next one, and the values that they can take.
import {svg} from './board.js';
import {has} from './cells.js';
import {button, byId, capitalised, make, offer, part} from './dom.js';
import {presetFor, remember, setPreset, withBlanks} from './drawing.js';
import {edit} from './edits.js';
import {cancel, complain, run} from './runs.js';
import {chosen, chosenClue, currentClues, isCurrent, isPlaying, outline, selection, shownRule, text, tool, Watched} from './state.js';

const typingPause = 600;  // in milliseconds
const secondsForValues = 10;
const layer = part('clue-layer', HTMLSelectElement);

/** The one that digits go to. */
export const activeField = new Watched(0);

/** @type {HTMLInputElement[]} */
let inputs = [];
/** @type {{rule: Rule, clue: Clue|undefined}|undefined} */
let shown;
let shownKey = '';
let askedKey = '';
let isFresh = true;  // the next digit replaces what the field has
let timer = 0;       // while something is typed but not written

const hasFocus = () => inputs.some((input) => input === document.activeElement);

/** A digit now belongs to the clue, and is no given. */
export const isTypedInto = () => inputs.length > 0 && !isPlaying() &&
    (hasFocus() || Boolean(chosen() && (tool.value || selection.value.length === 0)));

/** @returns {Values} */
const typedValues = () =>
    ({arguments: inputs.map(({value}) => value), layer: layer.value === 'digit' ? '' : layer.value});

function stopTimer() {
  clearTimeout(timer);
  timer = 0;
}

/** Whatever was typed goes into the text now, before another clue is chosen. */
export function writeTyped() {
  if (!timer || !shown) return;
  stopTimer();
  const [{rule, clue}, values, key] = [shown, typedValues(), shownKey];
  if (!clue) return;
  remember(rule, values);
  const isIt = (/** @type {Clue} */ other) => other.rule === clue.rule && other.span.line === clue.span.line &&
      (clue.cells.length === 0 || has(other.cells, clue.cells[0]));
  const plan = () => {
    const replace = currentClues().findIndex(isIt);
    const {form = undefined} = currentClues()[replace] || {};
    return form &&
        {clue: {rule: rule.name, ...form, ...values, arguments: withBlanks(rule, values.arguments)}, replace};
  };
  const showError = (/** @type {Problem} */ {message}) =>
      key === shownKey ? byId('clue-error').textContent = capitalised(message) : complain({message});
  edit(plan, showError, true);
}

function noteTyping() {
  byId('clue-error').textContent = '';
  if (shown && !shown.clue) return void setPreset(shown.rule, typedValues());
  clearTimeout(timer);
  timer = setTimeout(writeTyped, typingPause);
}

/** @param {string} key A digit, or nothing to take one back. */
export function typeIntoField(key) {
  const input = inputs[activeField.value];
  const {kind = ''} = (shown && shown.rule.parameters[activeField.value]) || {};
  const isList = kind === 'numbers' && outline.value && outline.value.digits[1] <= 9;
  const before = isFresh ? '' : input.value;
  input.value = key ? before + (isList && before ? ' ' : '') + key : before.slice(0, -1).trimEnd();
  isFresh = false;
  noteTyping();
}

/** @param {number} index */
function activate(index) {
  isFresh = true;
  inputs.forEach((input, place) => input.classList.toggle('active', place === index));
  activeField.set(index);
  findValues();
}

/** On to the next field, or back to the board. */
export function leaveField() {
  const next = (activeField.value + 1) % inputs.length;
  writeTyped();
  if (hasFocus()) next > 0 ? inputs[next].select() : svg.focus();
  activate(next);
}

export const goToField = () => inputs.length > 0 && inputs[0].select();

/** @param {OpenValue} found */
function showValues({values, complete, undecided = []}) {
  const chips = values.map((value) => button([value].flat().join(' '), () => {
                             inputs[activeField.value].value = [value].flat().join(' ');
                             noteTyping();
                             leaveField();
                           }));
  const none = complete ? 'No value leaves a solution.' : 'None that was tried leaves a solution.';
  const heading = values.length > 0 ? 'It can be' : undecided.length > 0 ? '' : none;
  byId('clue-values')
      .replaceChildren(make('span', {className: 'quiet'}, heading), ...chips, undecided.length ? '…' : '');
}

function findValues() {
  const [index, form] = [activeField.value, shown && shown.clue && shown.clue.form];
  const {kind = 'text', optional = true} = (shown && shown.rule.parameters[index]) || {};
  const isAsked = form && (kind === 'total' || kind === 'numeral' || (kind === 'number' && !optional));
  const key = isAsked ? JSON.stringify([text.value, chosenClue.value, index]) : '';
  if (key === askedKey) return;
  askedKey = key;
  cancel('Finding values');
  byId('clue-values').replaceChildren();
  if (!shown || !form || !isAsked) return;
  const values = form.arguments.map((value, place) => place === index ? '?' : value);
  const earlier = values.slice(0, index).filter((value) => value.includes('?')).length;
  const clue = {rule: shown.rule.name, ...form, arguments: values};
  run('Finding values', {use: 'values', clue, replace: chosenClue.value, seconds: secondsForValues},
      {values: ({open}) => open[earlier] && showValues(open[earlier]), stopped: () => {}, error: () => {}});
}

/**
 * @param {Rule} rule
 * @param {number} count
 */
function build(rule, count) {
  const labels = Array.from({length: count}, (_, index) => {
    const {name = 'number', optional = true, kind = 'number'} = rule.parameters[index] || {};
    const input = make('input', {type: 'text', placeholder: optional ? 'optional' : '?', autocomplete: 'off'});
    input.classList.toggle('wide', kind === 'text');
    input.onfocus = () => activate(index);
    input.onblur = () => (writeTyped(), activeField.set(activeField.value));
    input.oninput = noteTyping;
    input.onkeydown = (event) => event.key === 'Enter' ? (leaveField(), false) : true;
    return make('label', {}, name === 'n' ? 'Number' : capitalised(name.toLowerCase()), input);
  });
  inputs = labels.flatMap((label) => [...label.querySelectorAll('input')]);
  byId('clue-fields').replaceChildren(...labels);
  byId('clue-error').textContent = '';
}

/** The fields are built anew only for another clue, so that what is being typed stays. */
export function showFields() {
  const clue = chosen();
  const rule = shownRule();
  const values = rule && (clue ? clue.form : presetFor(rule));
  const key =
      rule && values ? JSON.stringify([rule.name, rule.parameters, clue && [clue.span.line, clue.cells[0]]]) : '';
  const isAnother = key !== shownKey;
  if (isAnother && isCurrent.value) writeTyped();
  if (isAnother) stopTimer();  // another text may have another clue in that place
  [shown, shownKey] = [rule && values && {rule, clue}, key];
  if (isAnother && rule) build(rule, values ? Math.max(rule.parameters.length, values.arguments.length) : 0);
  if (!rule) inputs = [];
  if (values && (isAnother || !(timer || hasFocus() || byId('clue-error').textContent))) {
    inputs.forEach((input, index) => input.value = (values.arguments[index] || '').replace(/^\?$/, ''));
    offer(layer, outline.value ? outline.value.layers : [], values.layer || 'digit');
  }
  isAnother ? activate(0) : findValues();
}

selection.watch(() => isFresh = true);  // as every click and stroke does
layer.onchange = () => {
  noteTyping();
  writeTyped();
};

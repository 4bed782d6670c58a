// The card below the palette: about the chosen clue, or else the tool in hand.
import {svg} from './board.js';
import {clueChips} from './clue_names.js';
import {button, byId, make, part} from './dom.js';
import {pickUp, switchRule} from './drawing.js';
import {goToLine} from './editor.js';
import {edit, isEditing} from './edits.js';
import {showFields, writeTyped} from './fields.js';
import {instructionFor} from './gestures.js';
import {layoutTools, regionInHand} from './layout_tools.js';
import {cluesOn} from './pointer.js';
import {chosen, chosenClue, groupsSoFar, isCurrent, isPlaying, isReshaping, outline, panel, reference, selection, shownRule, tool, watchAll} from './state.js';

const colour = part('rule-colour', HTMLInputElement);
const sentence = part('rule-sentence', HTMLTextAreaElement);

/** @param {Rule} rule Its sentence for players, unless that has gaps for a clue's numbers. */
const helpFor = ({sentence: words, help}) => words && !words.includes('{') ? words : help;

/** @param {Outline} known */
function regionChips({boxes, digits: [lowest, highest]}) {
  const chip = (/** @type {string} */ label, /** @type {?number} */ box) =>
      button(label, () => regionInHand.set(box), box === regionInHand.value);
  const chips = boxes.map((cells, index) => {
    const one = chip(`${index + 1}: ${cells.length} cells`, index + 1);
    one.classList.toggle('uneven', cells.length !== highest - lowest + 1);
    return one;
  });
  return [chip('Grow by dragging', null), ...chips, chip('A new region', boxes.length + 1), chip('No region', 0)];
}

/** Where several clues share the selected cell. */
function cluesHere() {
  const indexes = selection.value.length === 1 && !tool.value ? cluesOn(selection.value[0]) : [];
  const chips = indexes.length < 2 ? [] : clueChips(indexes);
  chips.forEach((chip, place) => chip.setAttribute('aria-pressed', String(indexes[place] === chosenClue.value)));
  return chips;
}

/**
 * @param {Rule|undefined} rule
 * @param {Clue|undefined} clue
 */
function actionsFor(rule, clue) {
  const actions = [];
  if (rule && !clue && !rule.needsCells) actions.push(button('Apply to the whole grid', () => switchRule(rule, true)));
  if (rule && clue && clue.form && (rule.shape === 'groups' || (rule.form === 'cage' && rule.needsCells))) {
    const reshape = () => {
      selection.set([]);
      tool.set(rule.name);
      isReshaping.set(!isReshaping.value);
      svg.focus();
    };
    actions.push(button(
        rule.hasPill                ? 'Add an arrow' :
            rule.shape === 'groups' ? 'Add a group' :
                                      'Add or drop cells',
        reshape, isReshaping.value));
  }
  if (clue && !clue.form && clue.span.line > 0)
    actions.push(button('Show in the text', () => goToLine(clue.span.line)));
  if (rule && rule.line > 0) actions.push(button('Edit the rule', () => goToLine(rule.line)));
  const erase = () => (writeTyped(), edit(() => chosenClue.value === null ? undefined : {erase: [chosenClue.value]}));
  return clue && clue.isOwn ? [...actions, button('Delete', () => erase().then(() => svg.focus()))] : actions;
}

function showCard() {
  if (isEditing.value) return;
  const [clue, rule, layout] = [chosen(), shownRule(), layoutTools.get(tool.value)];
  const others = tool.value === ':regions' && outline.value ? regionChips(outline.value) : cluesHere();
  showFields();
  byId('card').hidden = isPlaying() || !(clue || rule || layout || others.length > 0);
  if (!clue && isReshaping.value) isReshaping.set(false);
  const canFill = rule && (!clue || clue.form);
  byId('card-title').textContent = layout ? layout.title : rule ? rule.title : clue ? 'Clue' : 'Clues here';
  byId('card-help')
      .replaceChildren(
          layout      ? layout.help :
              canFill ? helpFor(rule) :
              clue    ? make('code', {}, clue.text) :
                        '');
  const next =
      groupsSoFar.value.length > 0 && rule && (rule.hasPill ? 'Now drag its arrow.' : 'Now drag the next group.');
  byId('card-instruction').textContent = next || (rule && !clue ? instructionFor(rule) : '');
  byId('card-chips').replaceChildren(...others);
  byId('clue-form').hidden = byId('card-more').hidden = !canFill;
  byId('card-actions').replaceChildren(...layout ? [] : actionsFor(rule, clue));
  if (!rule) return;
  if (document.activeElement !== colour) colour.value = rule.colour.slice(0, 7) || '#111111';
  if (document.activeElement !== sentence) sentence.value = rule.sentence;
}

/** @param {{colour?: string, says?: string}} look */
function redraw(look) {
  const rule = shownRule();
  if (rule) pickUp(rule.name).then(() => edit({look: {rule: rule.name, ...look}}));
}

colour.onchange = () => redraw({colour: colour.value});
sentence.onchange = () => redraw({says: sentence.value});
byId('card-close').onclick = () => {
  writeTyped();
  selection.set([]);
  pickUp('');
};
for (const swatch of byId('swatches').querySelectorAll('button')) {
  swatch.style.background = swatch.value;
  swatch.onclick = () => redraw({colour: swatch.value});
}

watchAll(
    [chosenClue, selection, tool, isCurrent, isEditing, isReshaping, groupsSoFar, regionInHand, reference, panel],
    showCard);

// Clues that could come next, each shown on the board while it is pointed at.
import {eachOnce, has} from './cells.js';
import {formName} from './clue_names.js';
import {button, byId, counted, make, part, roughly} from './dom.js';
import {edit} from './edits.js';
import {ghostOf} from './overlay.js';
import {complain, run} from './runs.js';
import {boardCells, outline, panel, placeableRules, reference, ruleNamed, selection, text, tool, watchAll} from './state.js';

const kinds = part('suggest-rule', HTMLSelectElement);
const aim = part('suggest-aim', HTMLSelectElement);
const list = byId('suggestions');

/** @param {SVGElement[]} marks */
const showOnBoard = (marks = []) => part('suggested', SVGGElement).replaceChildren(...marks);

/** @param {Figures} figures */
function gainOf({count, complete, estimate, digits, solves}) {
  if (digits !== undefined) return solves ? 'solves it' : `leads to ${counted(digits, 'digit')}`;
  if (complete) return count === 1 ? 'makes it unique' : `leaves ${counted(count, 'solution')}`;
  return estimate ? `leaves about ${roughly(estimate)} solutions` : `leaves over ${counted(count, 'solution')}`;
}

/** @param {Events['suggestions']} found */
function showSuggestions({suggestions, verdict, solves}) {
  const rows = suggestions.map(({rule: name, form, ...figures}) => {
    const rule = ruleNamed(name);
    const words = make('span', {}, formName(name, form), make('small', {className: 'quiet'}, gainOf(figures)));
    const row = make('li', {}, words, button('Add', () => edit({clue: {rule: name, ...form}})));
    const show = () => {
      for (const other of list.children) other.classList.toggle('shown', other === row);
      showOnBoard(rule && ghostOf(rule, form, form.arguments.join(' ')));
    };
    for (const event of ['pointerenter', 'focusin']) row.addEventListener(event, show);
    return row;
  });
  const none = verdict === 'none'                    ? 'The puzzle has no solution, so no clue can help.' :
      solves || (verdict === 'unique' && !aim.value) ? 'The puzzle needs no more clues.' :
                                                       'No clue of this kind helps.';
  list.replaceChildren(...rows.length > 0 ? rows : [make('li', {className: 'quiet'}, none)]);
  if (rows.length > 0) rows[0].dispatchEvent(new Event('focusin'));
}

byId('suggest').onclick = () => {
  list.replaceChildren(make('li', {className: 'quiet'}, 'Looking… The best so far show here, and Stop keeps them.'));
  showOnBoard();
  const giveUp = () => list.querySelector('button') || list.replaceChildren();
  const near = eachOnce(selection.value).filter((cell) => has(boardCells(), cell));
  run('Looking for clues', {use: 'suggest', rules: [kinds.value], difficulty: aim.value, near},
      {suggestions: showSuggestions, stopped: giveUp, error: (problem) => (giveUp(), complain(problem))});
};

let listedKey = '';
function listKinds() {
  const rules = placeableRules();
  const key = rules.map(({name}) => name).join();
  const kept = kinds.value || 'cage';
  if (key !== listedKey)
    kinds.replaceChildren(...rules.map(({name, title}) => new Option(title, name, false, name === kept)));
  listedKey = key;
}

watchAll([reference, outline], listKinds);
tool.watch((name) => [...kinds.options].some(({value}) => value === name) && (kinds.value = name));
selection.watch((cells) => byId('suggest').textContent = cells.length > 0 ? 'Suggest near the selection' : 'Suggest');
text.watch(() => (list.replaceChildren(), showOnBoard()));
panel.watch((name) => part('suggested', SVGGElement).style.display = name === 'checks' ? '' : 'none');

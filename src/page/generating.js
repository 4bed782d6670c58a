// Makes a unique puzzle from the present rules.
import {byId, make, offer, part} from './dom.js';
import {openText} from './file.js';
import {run} from './runs.js';
import {allRules, outline} from './state.js';

const dialog = part('generate-dialog', HTMLDialogElement);
const more = part('generate-more', HTMLSelectElement);
const boxes = byId('generate-rules');

/**
 * @param {string} name
 * @param {boolean} checked
 */
function addBox(name, checked) {
  boxes.append(make('label', {className: 'check'}, make('input', {type: 'checkbox', name, checked}), name));
  offer(more, [...more.options].map(({value}) => value).filter((other) => other !== name), '');
}

byId('generate').onclick = () => {
  const used = new Set(outline.value ? outline.value.clues.map(({rule}) => rule) : []);
  const rules = allRules().filter(({shape, assigns}) => !assigns && !['none', 'block', 'prefix'].includes(shape));
  boxes.replaceChildren();
  offer(more, ['', ...rules.map(({name}) => name)], '');
  for (const {name, example} of rules) {
    if (used.has(name) || !example) addBox(name, used.has(name));
  }
  dialog.showModal();
};

more.onchange = () => more.value && addBox(more.value, true);

byId('generate-start').onclick = (event) => {
  event.preventDefault();
  dialog.close();
  const message = {
    use: 'generate',
    rules: [...boxes.querySelectorAll('input')].filter(({checked}) => checked).map(({name}) => name),
    difficulty: part('generate-difficulty', HTMLSelectElement).value,
    symmetry: part('generate-symmetry', HTMLSelectElement).value,
    keep: part('generate-keep', HTMLInputElement).checked,
    seed: Math.floor(Math.random() * 1e6),
  };
  run('Generating', message, {text: (result) => openText(result.text, true)});
};

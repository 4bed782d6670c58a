// Makes a unique puzzle from the present rules.
import {banner, button, byId, capitalised, counted, make, part} from './dom.js';
import {openText} from './file.js';
import {outlastingEdits, run} from './runs.js';
import {outline, placeableRules, text} from './state.js';

const label = 'Generating';
const dialog = part('generate-dialog', HTMLDialogElement);
const search = part('generate-search', HTMLInputElement);
const boxes = byId('generate-rules');
outlastingEdits.add(label);

let reported = '';  // the text that the banner is about
text.watch((now) => {
  if (reported && now !== reported) banner('generated'), reported = '';
});

byId('generate').onclick = () => {
  const used = new Set(outline.value ? outline.value.clues.map(({rule}) => rule) : []);
  const rules = placeableRules().filter(({assigns}) => !assigns);
  rules.sort((a, b) => Number(used.has(b.name)) - Number(used.has(a.name)));
  boxes.replaceChildren(...rules.map(({name, title, nicknames, help}) => {
    const box = make('input', {type: 'checkbox', name, checked: used.has(name)});
    box.dataset.words = [name, title, ...nicknames].join(' ').toLowerCase();
    return make('label', {className: 'check', title: help}, box, title);
  }));
  search.value = '';
  dialog.showModal();
};

search.oninput = () => {
  for (const box of boxes.querySelectorAll('input')) {
    const isFound = (box.dataset.words || '').includes(search.value.trim().toLowerCase());
    if (box.parentElement) box.parentElement.hidden = !isFound && !box.checked;
  }
};
search.addEventListener('keydown', (event) => event.key === 'Enter' && event.preventDefault());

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
  const before = text.value;
  /** @param {Events['generated']} made */
  const generated = (made) => {
    const open = () => {
      openText(made.text, true);
      const warnings = made.warnings.map((warning) => ` ${capitalised(warning)}.`).join('');
      const report = `Generated with ${counted(made.added, 'new clue')}, which Undo takes back.${warnings}`;
      reported = made.text;
      banner('generated', report, button('Close', () => banner('generated')));
    };
    if (text.value === before) return open();
    banner(
        'generated', 'The generated puzzle is ready, but it lacks the changes that you made meanwhile.',
        button('Open it', open), button('Discard it', () => banner('generated')));
  };
  banner('generated');
  reported = '';
  run(label, message, {generated});
};

// The solving path, a step at a time. It is looked for while its tab is open.
import {clueChips} from './clue_names.js';
import {byId, capitalised, make, part, withCode} from './dom.js';
import {cancel, run} from './runs.js';
import {isCurrent, panel, showBoard, text, wantedView} from './state.js';

const back = part('step-back', HTMLButtonElement);
const forward = part('step-forward', HTMLButtonElement);
const list = byId('steps');
const summary = byId('path-summary');

/** @type {Step[]} */
let steps = [];
let at = -1;
let isAsked = false;

function showButtons() {
  back.disabled = at <= 0;
  forward.disabled = at === steps.length - 1;
}

/** @param {number} index */
function goTo(index) {
  if (index < 0 || index >= steps.length) return;
  at = index;
  [...list.children].forEach((row, place) => row.setAttribute('aria-selected', String(place === at)));
  list.setAttribute('aria-activedescendant', `step-${at}`);
  if (at > 0) list.children[at].scrollIntoView({block: 'nearest'});
  if (at === 0) byId('path-body').scrollTop = 0;
  showButtons();
  run('Drawing', {use: 'step', marks: steps[at].marks}, {board: (board) => panel.value === 'path' && showBoard(board)});
}

/** @param {Step} step */
function addStep(step) {
  const index = steps.push(step) - 1;
  const size = make(
      'span',
      {className: 'size', title: 'How many things this step holds in mind: up to 3 is medium, and up to 6 hard'},
      step.size > 1 ? `${step.size}` : '');
  const row = make(
      'li', {id: `step-${index}`, onclick: () => goTo(index)}, make('span', {className: 'quiet'}, `${index + 1}`),
      make('span', {}, ...withCode(step.text)), size);
  row.setAttribute('role', 'option');
  list.append(row);
}

function forget() {
  [steps, at, isAsked] = [[], -1, false];
  [list, summary, byId('difficulty')].forEach((one) => one.replaceChildren());
  showButtons();
}

/** @param {boolean} showsFirst After an edit, the board stays with the clues. */
function findPath(showsFirst) {
  forget();
  isAsked = true;
  summary.textContent = 'Looking for the way that a person would take…';
  run('Finding the path', {use: 'path'}, {
    steps: (found) => {
      found.steps.forEach(addStep);
      at < 0 && showsFirst ? goTo(0) : showButtons();
    },
    path: (path) => {
      summary.textContent = path.summary;
      for (const [words, clues] of new Map(
               [['It never uses', path.unused], ['The next step needs', path.hiddenHelp]])) {
        if (clues.length > 0) summary.append(make('span', {className: 'chips'}, words, ...clueChips(clues)));
      }
      byId('difficulty').textContent = capitalised(path.difficulty);
    },
    error: () => summary.textContent = 'There is a path once the puzzle has a verdict.',
  });
}

back.onclick = () => goTo(at - 1);
forward.onclick = () => goTo(at + 1);

byId('path-panel').addEventListener('keydown', (event) => {
  /** @type {Record<string, number>} */
  const targets =
      {ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: steps.length - 1};
  if (!(event.key in targets)) return;
  event.preventDefault();
  list.focus({preventScroll: true});
  goTo(targets[event.key]);
});

text.watch(forget);
isCurrent.watch((is) => is && panel.value === 'path' && findPath(false));
panel.watch((name) => {
  if (name === 'path') return isAsked ? goTo(Math.max(at, 0)) : isCurrent.value && findPath(true);
  cancel('Drawing');
  if (wantedView.value === 'step') wantedView.set(null);
});

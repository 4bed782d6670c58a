// The solving path, a step at a time.
import {byId, make, part, withCode} from './dom.js';
import {run} from './runs.js';
import {showBoard, text} from './state.js';

const back = part('step-back', HTMLButtonElement);
const forward = part('step-forward', HTMLButtonElement);
const list = byId('steps');

/** @type {Step[]} */
let steps = [];
let at = -1;

/** @param {number} index */
function goTo(index) {
  if (index < 0 || index >= steps.length) return;
  at = index;
  [...list.children].forEach((row, place) => row.setAttribute('aria-selected', String(place === at)));
  list.setAttribute('aria-activedescendant', `step-${at}`);
  if (at > 0) list.children[at].scrollIntoView({block: 'nearest'});
  if (at === 0) byId('path-body').scrollTop = 0;
  back.disabled = at === 0;
  forward.disabled = at === steps.length - 1;
  run('Drawing', {use: 'step', marks: steps[at].marks}, {board: showBoard});
}

/** @param {Events['path']} path */
function showPath(path) {
  steps = path.steps;
  byId('path-summary').textContent = path.summary;
  byId('difficulty').textContent = '';
  back.disabled = forward.disabled = true;
  list.replaceChildren(...steps.map((step, index) => {
    const row = make(
        'li', {id: `step-${index}`, onclick: () => goTo(index)}, make('span', {className: 'quiet'}, `${index + 1}`),
        make('span', {}, ...withCode(step.text)), make('span', {className: 'quiet'}, `size ${step.size}`));
    row.setAttribute('role', 'option');
    return row;
  }));
  goTo(0);
}

byId('find-path').onclick = () => run('Finding the path', {use: 'path'}, {
  path: showPath,
  difficulty: ({level}) => byId('difficulty').textContent = `Difficulty: ${level}`,
});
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

text.watch(() => showPath({summary: 'How a person would solve it, with each step lit on the board.', steps: []}));

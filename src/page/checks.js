// The questions that are asked only on request.
import {nameOf} from './cells.js';
import {clueChips} from './clue_names.js';
import {byId, counted, offer, part, roughly} from './dom.js';
import {cancel, complain, run} from './runs.js';
import {caveat, isCurrent, outline, panel, selection, showBoard, text, watchAll} from './state.js';

const secondsOfEstimate = 20;  // nobody asked for it, and it shows no Stop

const layer = part('layer', HTMLSelectElement);
const result = byId('count-result');
let isCounted = false;

/** @param {Record<string, string>} detail */
const showSolution = (detail) => run('Solving', {use: 'solution', ...detail}, {board: showBoard});

/** @param {'cycle'|'pointer'} kind */
function showFromCell(kind) {
  if (selection.value.length !== 1) return complain({message: 'select one cell first'});
  showSolution({[kind]: nameOf(selection.value[0])});
}

/** @param {Estimate} found */
function showEstimate({estimate, low, high, solutions, complete}) {
  byId('count').hidden = complete;
  const range = low === null || high === null ? '' : `, probably ${roughly(low)} to ${roughly(high)}`;
  result.textContent = complete ? `Exactly ${counted(solutions, 'solution')}${caveat()}.` :
      estimate === null ? `At least ${counted(solutions, 'solution')}, and no estimate so far.` :
                          `About ${roughly(estimate)} solutions${range}${caveat()}.`;
}

function estimateIfSeen() {
  if (isCounted || panel.value !== 'checks' || !isCurrent.value) return;
  isCounted = true;
  result.textContent = 'Estimating…';
  run('Estimating', {use: 'estimate', seconds: secondsOfEstimate}, {
    estimate: showEstimate,
    progress: () => {},
    error: () => result.textContent = 'The solutions can be counted once the puzzle has a verdict.',
  });
}

byId('count').onclick = () => {
  cancel('Estimating');
  run('Counting', {use: 'count'}, {
    count: ({solutions, complete}) => {
      const number = counted(solutions, 'solution');
      result.textContent = complete ? `Exactly ${number}${caveat()}.` : `At least ${number}: the count was stopped.`;
    },
  });
};

byId('spare').onclick = () => run('Finding spare clues', {use: 'spare'}, {
  spare: ({clues, complete}) => {
    const found = clues.length > 0 ? `Any one of these can go${caveat()}:` :
        complete ? `No clue can go${caveat()}.` :
                   '';
    byId('spare-result').replaceChildren(`${complete ? '' : 'Stopped early. '}${found}`, ...clueChips(clues));
  },
  board: showBoard,
});

byId('show-layer').onclick = layer.onchange = () => showSolution({layer: layer.value});
byId('show-cycle').onclick = () => showFromCell('cycle');
byId('show-pointer').onclick = () => showFromCell('pointer');

outline.watch((known) => offer(layer, known ? known.layers.filter((name) => name !== 'digit') : []));
text.watch(() => {
  isCounted = byId('count').hidden = false;
  [result, byId('spare-result')].forEach((one) => one.replaceChildren());
});
watchAll([panel, isCurrent], estimateIfSeen);

// The questions that are asked only on request.
import {clueChips} from './analysis.js';
import {nameOf} from './cells.js';
import {byId, counted, offer, part} from './dom.js';
import {complain, run} from './runs.js';
import {caveat, outline, selection, showBoard, text} from './state.js';

const layer = part('layer', HTMLSelectElement);

/** @param {Record<string, string>} detail */
const showSolution = (detail) => run('Solving', {use: 'solution', ...detail}, {board: showBoard});

/** @param {'cycle'|'pointer'} kind */
function showFromCell(kind) {
  const cells = selection.value.flat();
  if (cells.length !== 1) return complain({message: 'select one cell first'});
  showSolution({[kind]: nameOf(cells[0])});
}

byId('count').onclick = () => run('Counting', {use: 'count'}, {
  count: ({solutions, complete}) => {
    const number = counted(solutions, 'solution');
    byId('count-result').textContent =
        complete ? `Exactly ${number}${caveat()}.` : `At least ${number}: the count was stopped.`;
  },
});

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
text.watch(() => ['count-result', 'spare-result'].forEach((id) => byId(id).replaceChildren()));

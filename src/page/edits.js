// Changes to the text that are made on the board. The solver makes them, since only it can read the text.
import {reveal, setText} from './editor.js';
import {request, Unreachable} from './request.js';
import {complain} from './runs.js';
import {text} from './state.js';

let queue = Promise.resolve(true);

/**
 * Edits take turns, so that quick typing loses none.
 * @param {Record<string, unknown>} change
 * @param {(problem: Problem) => void} error
 * @returns {Promise<boolean>} It was made.
 */
export function edit(change, error = complain) {
  const asked = text.value;
  const namesClues = 'erase' in change || 'replace' in change;
  return queue = queue.then(async () => {
    for (;;) {
      const before = text.value;
      if (namesClues && before !== asked) return error({message: 'the text has changed; choose the clue again'}), false;
      /** @type {Events['text'][]} */
      const results = [];
      try {
        await request({use: 'edit', text: before, ...change}, {text: (result) => results.push(result), error});
      } catch (failure) {
        if (!(failure instanceof Unreachable)) throw failure;
        error({message: 'the server does not answer; you can still type in the text'});
      }
      if (results.length === 0) return false;
      if (text.value !== before) continue;
      setText(results[0].text);
      reveal(results[0].line);
      return true;
    }
  });
}

// Work on the present text. It shows its progress, can be stopped, and is cancelled by the next edit.
import {button, byId, capitalised, counted, make} from './dom.js';
import {request, Unreachable} from './request.js';
import {panel, selection, text, tool, watchAll} from './state.js';

const longestRun = 600;  // in seconds: the server's limit

/** @type {Map<string, AbortController>} */
export const running = new Map();

/** @param {string} label */
export function cancel(label) {
  const control = running.get(label);
  if (control) control.abort();
}

/** The labels of the runs whose result is still of use after an edit. */
export const outlastingEdits = new Set();
text.watch(() => [...running.keys()].filter((label) => !outlastingEdits.has(label)).forEach(cancel));

/** A modal dialog covers the page, so there the rows go inside it. */
function rows() {
  const activity = byId('activity');
  const home = [...document.querySelectorAll('dialog[open]')].pop() || byId('side');
  if (activity.parentElement !== home) home.append(activity);
  return activity;
}
document.addEventListener('close', rows, true);

/** @type {?HTMLElement} */
let complaint = null;

/** @param {Problem} problem */
export const placed = ({message, span}) => span ? `Line ${span.line}: ${message}` : capitalised(message);

/** @param {Problem} problem */
export function complain(problem) {
  const row = make('div', {}, make('p', {className: 'problem'}, placed(problem)));
  row.append(button('Close', () => row.remove()));
  row.setAttribute('role', 'alert');
  if (complaint) complaint.remove();
  rows().append(complaint = row);
}
watchAll([text, tool, selection, panel], () => complaint && complaint.remove());

/**
 * It cancels an earlier run with the same label.
 * @param {string} label "Counting"
 * @param {Message} message It gets the present text, unless it has one.
 * @param {Handlers} handlers By default an error or a stop is shown.
 */
export async function run(label, message, handlers) {
  cancel(label);
  const control = new AbortController();
  running.set(label, control);

  const name = crypto.getRandomValues(new Uint32Array(2)).join('-');
  const words = make('span');
  const stop = button('Stop', () => {
    stop.disabled = true;
    request({use: 'stop', run: name}, {}).catch(() => {});
  });
  const row = make('div', {className: 'run'}, make('progress'), words, stop);
  /** @type {Required<Pick<Handlers, 'progress'|'error'|'stopped'>>} */
  const usual = {
    progress: ({seconds, solutions, work}) => {
      if (seconds < 0.5) return;
      const found = message.use === 'count' ? `, ${counted(solutions, 'solution')} so far` : work && `, ${work}`;
      words.textContent = `${label}: ${Math.round(seconds)} s${found}`;
      if (!row.isConnected) rows().append(row);
    },
    error: complain,
    stopped: () => complain({message: `${label} was stopped before it had a result.`}),
  };
  const all = {...usual, ...handlers};
  try {
    await request({text: text.value, seconds: longestRun, ...message, run: name}, all, control.signal);
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    all.error({message: 'the server does not answer'});
  } finally {
    row.remove();
    if (running.get(label) === control) running.delete(label);
  }
}

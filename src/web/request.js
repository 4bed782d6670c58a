// The page's way to the solver, where there is no server. In the site it takes the place of the page's file.
import {race} from './race.js';
import {discardRecord, draftRecords, keepFile, keepRecord, openedFiles} from './storage.js';
import {loaded, onAbort, work} from './workers.js';

export const isStandalone = true;

export class Unreachable extends Error {}

const usualSeconds = 60;
// In milliseconds.
const progressPause = 200;
const offlinePause = 500;

/** @type {Map<unknown, AbortController>} By the name of the run. */
const stops = new Map();

/** @type {Record<string, (message: Message) => Promise<EngineEvent|void>>} Those that need no solver. */
const ownAnswers = {
  status: async () => ({event: 'disk', path: '', version: '', includes: '', problem: ''}),
  drafts: async () => ({event: 'drafts', records: await draftRecords()}),
  keep: ({id, record}) => keepRecord(String(id), String(record)),
  discard: ({id, record}) => discardRecord(String(id), String(record)),
  offer: ({file}) => keepFile(/** @type {File} */ (file)),
  stop: async ({run}) => (stops.get(run) || new AbortController()).abort(),
};

/**
 * Progress comes by the clock, since a worker may be silent for long.
 * @param {Message} message
 * @param {(event: EngineEvent) => void} take
 * @param {AbortSignal} cancel
 */
async function search(message, take, cancel) {
  const stop = new AbortController();
  stops.set(message.run, stop);
  const now = () => performance.now() / 1000;
  const began = now();
  let deadline = Infinity;
  let progress = {event: 'progress', solutions: 0, work: 'loading the solver'};
  const clock = setInterval(() => {
    if (now() >= deadline) stop.abort();
    take({...progress, seconds: now() - began});
  }, progressPause);
  /** @param {EngineEvent} event */
  const follow = (event) => event.event === 'progress' ? progress = {...progress, ...event} : take(event);
  try {
    await loaded;
    progress.work = '';
    deadline = now() + Number(message.seconds || usualSeconds);
    const order = {message, racer: 0, files: await openedFiles};
    await (message.use === 'analyse' ? race : work)(order, follow, stop.signal, cancel);
  } catch (failure) {
    take({
      event: 'error',
      message: `the solver could not be loaded (${failure}); reload the page, or update the browser`
    });
  } finally {
    clearInterval(clock);
    stops.delete(message.run);
  }
}

/** @type {typeof import('../page/request.js').request} */
export async function request(message, handlers, signal = new AbortController().signal) {
  /** @param {EngineEvent|void} event */
  const take = (event) => {
    const handler = event && !signal.aborted && handlers[/** @type {keyof Events} */ (event.event)];
    if (handler) handler(/** @type {never} */ (event));
  };
  const answer = ownAnswers[message.use];
  if (answer) return take(await answer(message).catch((failure) => ({event: 'error', message: String(failure)})));
  await Promise.race([search(message, take, signal), new Promise((resolve) => onAbort(signal, () => resolve(null)))]);
}

/** @param {Message} message */
export const requestOnLeaving = (message) => request(message, {});

// Only https and this machine's own addresses may have a service worker. It waits, so as not to delay the first
// verdict.
const keepOffline = () => navigator.serviceWorker.register(new URL('offline.js', import.meta.url)).catch(() => {});
loaded.then(() => navigator.serviceWorker && setTimeout(keepOffline, offlinePause), () => {});  // a request reports it

// The workers that run the engine. They share its compiled code, and each has a memory of its own.

const mostIdle = 3;
const mostLeaving = 2;            // or quick edits would start a worker each
const mostIdleBytes = 256 << 20;  // a memory never shrinks
// In milliseconds. A worker that has not ended by then is ended by force.
const timeToStop = 2000;
const timeToLeave = 200;

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} is missing`);
  return response;
}

// A file server may not know their types. Both are held, since a worker may start when the server has newer ones.
const engine = (async () => {
  const [code, script] = await Promise.all([fetched('engine.wasm'), fetched('engine.js')]);
  return Promise.all([
    WebAssembly.compileStreaming(new Response(code.body, {headers: {'Content-Type': 'application/wasm'}})),
    script.blob().then((blob) => URL.createObjectURL(new Blob([blob], {type: 'text/javascript'}))),
  ]);
})();
engine.catch(() => {});  // each request reports it

/** @type {Worker[]} */
const idle = [];
/** @type {Set<Promise<void>>} The ends of work that was cancelled. */
const leaving = new Set();

/**
 * @param {AbortSignal} signal
 * @param {() => void} action It is taken at once if the signal has come.
 */
export const onAbort = (signal, action) => signal.aborted ? action() : signal.addEventListener('abort', action);

/**
 * @param {Order} order
 * @param {(event: EngineEvent) => void} take
 * @param {AbortSignal} stop The answer then says what is known.
 * @param {AbortSignal} cancel
 * @returns {Promise<void>} Rejected if the engine cannot be loaded.
 */
export async function work(order, take, stop, cancel) {
  const [module, script] = await engine;
  while (idle.length === 0 && leaving.size >= mostLeaving) await Promise.race(leaving);
  if (cancel.aborted) return;
  const worker = idle.pop() || new Worker(script);
  const permit = URL.createObjectURL(new Blob(['go on']));
  let isOver = false;
  let timer = 0;
  let resolve = () => {};
  /** @type {Promise<void>} */
  const ended = new Promise((fulfil) => resolve = fulfil);

  /** @param {boolean} isOfUse */
  const end = (isOfUse) => {
    isOver = true;
    clearTimeout(timer);
    URL.revokeObjectURL(permit);
    worker.onmessage = worker.onerror = null;
    isOfUse && idle.length < mostIdle ? idle.push(worker) : worker.terminate();
    leaving.delete(ended);
    resolve();
  };
  /** @param {EngineEvent} event */
  const pass = (event) => cancel.aborted || take(event);
  /** @param {number} time */
  const allow = (time) => {
    if (isOver) return;
    if (cancel.aborted) leaving.add(ended);
    URL.revokeObjectURL(permit);
    clearTimeout(timer);
    timer = setTimeout(() => (end(false), pass({event: 'stopped'})), time);
  };
  worker.onmessage = ({data}) => {
    const event = JSON.parse(data);
    event.event === 'end' ? end(!event.isBroken && event.bytes <= mostIdleBytes) : pass(event);
  };
  worker.onerror = () => (end(false), pass({event: 'error', message: 'a worker could not start; reload the page'}));
  onAbort(stop, () => allow(timeToStop));
  onAbort(cancel, () => allow(timeToLeave));
  worker.postMessage({...order, module, permit});
  return ended;
}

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
const code = fetched('engine.wasm').then(({body}) => {
  return WebAssembly.compileStreaming(new Response(body, {headers: {'Content-Type': 'application/wasm'}}));
});
const script = fetched('engine.js').then(async (response) => {
  return URL.createObjectURL(new Blob([await response.blob()], {type: 'text/javascript'}));
});

class Searcher extends Worker {
  /** @param {string} address */
  constructor(address) {
    super(address);
    code.then((module) => this.postMessage({module}), () => this.terminate());
    /** A busy worker gets no messages. It goes on while it can fetch this address, which is slow to make. */
    this.permit = '';
    this.allow();
  }

  allow() {
    this.permit = this.permit || URL.createObjectURL(new Blob(['go on']));
  }

  forbid() {
    URL.revokeObjectURL(this.permit);
    this.permit = '';
  }
}

/** @type {Searcher[]} */
const idle = [];
/** @type {Set<Promise<void>>} The ends of work that was cancelled. */
const leaving = new Set();

/** The first workers start while the code arrives. */
export const loaded = Promise.all([
  script.then((address) => (idle.push(...Array.from({length: mostIdle}, () => new Searcher(address))), address)),
  code,
]);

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
  const [address] = await loaded;
  while (idle.length === 0 && leaving.size >= mostLeaving) await Promise.race(leaving);
  if (cancel.aborted) return;
  const worker = idle.pop() || new Searcher(address);
  await code;  // which a new worker must get first
  let isOver = false;
  let timer = 0;
  let resolve = () => {};
  /** @type {Promise<void>} */
  const ended = new Promise((fulfil) => resolve = fulfil);

  /** @param {boolean} isOfUse */
  const end = (isOfUse) => {
    isOver = true;
    clearTimeout(timer);
    worker.onmessage = worker.onerror = null;
    if (isOfUse && idle.length < mostIdle) {
      worker.allow();
      idle.push(worker);
    } else {
      worker.forbid();
      worker.terminate();
    }
    leaving.delete(ended);
    resolve();
  };
  /** @param {EngineEvent} event */
  const pass = (event) => cancel.aborted || take(event);
  /** @param {number} time */
  const endWithin = (time) => {
    if (isOver) return;
    if (cancel.aborted) leaving.add(ended);
    worker.forbid();
    clearTimeout(timer);
    timer = setTimeout(() => (end(false), pass({event: 'stopped'})), time);
  };
  worker.onmessage = ({data}) => {
    const event = JSON.parse(data);
    event.event === 'end' ? end(!event.isBroken && event.bytes <= mostIdleBytes) : pass(event);
  };
  worker.onerror = () => (end(false), pass({event: 'error', message: 'a worker could not start; reload the page'}));
  worker.postMessage({...order, permit: worker.permit});
  onAbort(stop, () => endWithin(timeToStop));
  onAbort(cancel, () => endWithin(timeToLeave));
  return ended;
}

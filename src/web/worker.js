// A Web Worker that answers one request at a time. The build appends it to the script that starts the engine.

/** @type {Promise<Engine>|undefined} */
let engine;
let memory = new WebAssembly.Memory({initial: 0});
let lastWords = '';  // an abort itself is only a trap

/** @param {object} event */
const post = (event) => postMessage(JSON.stringify(event));

/** @param {WebAssembly.Module} module */
const start = (module) => new Promise((resolve, reject) => {
  /** @type {Instantiator} */
  const instantiateWasm = (imports, receive) => void WebAssembly.instantiate(module, imports)
                                                    .then((instance) => {
                                                      memory =
                                                          /** @type {WebAssembly.Memory} */ (instance.exports.memory);
                                                      receive(instance, module);
                                                    })
                                                    .catch(reject);
  startEngine({instantiateWasm, printErr: () => {}, onAbort: (reason) => lastWords = reason}).then(resolve, reject);
});

/**
 * A busy worker gets no messages, but it can find that the page has revoked an address.
 * @param {string} address
 */
function isAlive(address) {
  const probe = new XMLHttpRequest();
  try {
    probe.open('GET', address, false);
    probe.send();
  } catch {
    return false;
  }
  return probe.status === 200;
}

/** @param {string} words */
function causeOf(words) {
  if (/OOM|out of memory|allocate/i.test(words)) return 'it ran out of memory; try it from the command line';
  if (/stack|recursion/i.test(words))
    return 'a rule is nested too deeply for this browser; try it from the command line';
  return `it crashed (${words}); this is a fault in satoku, so please report it with the puzzle`;
}

/** @param {MessageEvent<Order & {module: WebAssembly.Module, permit: string}>} message */
onmessage = async ({data: {module, permit, request, racer, files}}) => {
  const told = new Set();
  let isPermitted = true;
  /** @type {Host} */
  const host = {
    emit: (event) => postMessage(event),
    goesOn: (solutions, work) => {
      post({event: 'progress', solutions, work, bytes: memory.buffer.byteLength});
      return isPermitted = isPermitted && isAlive(permit);
    },
    read: (name) => {
      const file = files.get(name);
      if (!told.has(name)) post({event: 'included', name, time: file ? file.lastModified : null});
      told.add(name);
      return file ? new FileReaderSync().readAsArrayBuffer(file) : null;
    },
  };
  try {
    (await (engine = engine || start(module))).answer(request, racer, host);
    post({event: 'end', bytes: memory.buffer.byteLength});
  } catch (failure) {
    post({event: 'error', message: `the search ended without an answer: ${causeOf(lastWords || String(failure))}`});
    post({event: 'end', isBroken: true});
  }
};

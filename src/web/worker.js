// A Web Worker that answers one request at a time. The build appends it to the script that starts the engine.

let memory = new WebAssembly.Memory({initial: 0});
let abortReason = '';  // an abort itself is only a trap

/** @param {object} event */
const post = (event) => postMessage(JSON.stringify(event));

/** @param {WebAssembly.Module} module */
const start = (module) => new Promise((resolve, reject) => {
  /** @type {Instantiator} */
  const instantiate = async (imports, receive) => {
    const instance = await WebAssembly.instantiate(module, imports);
    memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    receive(instance, module);
  };
  startEngine({
    instantiateWasm: (imports, receive) => instantiate(imports, receive).catch(reject),
    printErr: () => {},
    onAbort: (reason) => abortReason = reason,
  }).then(resolve, reject);
});

/**
 * The page asks for a stop by revoking it.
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

/**
 * @param {Promise<Engine>} engine
 * @param {Order & {permit: string}} order
 */
async function answer(engine, {permit, message, racer, files}) {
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
    (await engine).answer(JSON.stringify(message), racer, host);
    post({event: 'end', bytes: memory.buffer.byteLength});
  } catch (failure) {
    post({event: 'error', message: `the search ended without an answer: ${causeOf(abortReason || String(failure))}`});
    post({event: 'end', isBroken: true});
  }
}

// The first message brings the code, and each later one an order.
onmessage = ({data: {module}}) => {
  const engine = start(module);
  onmessage = ({data}) => answer(engine, data);
};

// The page's only way to the solver. The site has src/web/request.js in its place.

/** The page is a site that anyone can visit, and has no server. */
export const isStandalone = false;

/** The server did not answer, or is not the one that gave out this address. */
export class Unreachable extends Error {}

const longestSilence = 8000;  // in milliseconds; a run reports five times a second

/**
 * Calls a handler for each event of the answer as it arrives, and none after the signal.
 * @param {Message} message
 * @param {Handlers} handlers
 * @param {AbortSignal} [signal] Cancels the work too.
 * @returns {Promise<void>} Rejected with Unreachable if the answer did not come whole.
 */
export async function request(message, handlers, signal = new AbortController().signal) {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  signal.addEventListener('abort', hangUp);
  /** @type {<T>(answer: Promise<T>) => Promise<?T>} */
  const heard = (answer) => {
    const timer = setTimeout(hangUp, longestSilence);
    return answer.catch(lost).finally(() => clearTimeout(timer));
  };
  const lost = () => {
    if (!signal.aborted) throw new Unreachable();
    return null;
  };
  const response =
      await heard(fetch('ask', {method: 'POST', body: JSON.stringify(message), signal: connection.signal}));
  if (response && response.status === 413 && handlers.error) return handlers.error({message: await response.text()});
  if (!response || !response.body || response.status === 403) return void lost();

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = '';;) {
    const piece = await heard(reader.read());
    if (!piece || piece.done) return void lost();
    const lines = piece.value.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() || '';
    for (const event of lines.map(parsed)) {
      if (signal.aborted || event.event === 'end') return;
      const handler = handlers[/** @type {keyof Events} */ (event.event)];
      if (handler) handler(event);
    }
  }
}

/**
 * It outlives the page, if it is small enough, and has no answer.
 * @param {Message} message
 */
export const requestOnLeaving = (message) => navigator.sendBeacon('ask', JSON.stringify(message));

/**
 * A run that is ended by force may leave half a line. An error follows it.
 * @param {string} line
 */
function parsed(line) {
  try {
    return JSON.parse(line);
  } catch {
    return {};
  }
}

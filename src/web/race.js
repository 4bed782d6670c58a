// Differently tuned solvers race for a verdict that is slow to come, each in a worker. The winner goes on alone.
import {onAbort, work} from './workers.js';

const headStart = 200;  // in milliseconds
const mostRacers = 4;
const mostRivalBytes = 512 << 20;  // each racer holds the whole formula

/** @type {typeof work} */
export async function race(order, take, stop, cancel) {
  /** @type {{quit: AbortController, done: Promise<void>}[]} */
  const racers = [];
  let leader = 0;
  let mayEnter = order.message.isOutlined;
  const leaveToLeader = () => {
    clearInterval(timer);
    racers.forEach(({quit}, racer) => racer === leader || quit.abort());
  };
  const enter = () => {
    const racer = racers.length;
    const quit = new AbortController();
    /** @type {EngineEvent[]} */
    const unseen = [];
    /** @param {EngineEvent} event */
    const follow = (event) => {
      if (event.event === 'outline') mayEnter = true;
      if (event.event === 'verdict') {
        leader = racer;
        leaveToLeader();
        unseen.forEach(take);
      }
      if (racer === leader) return take(event);
      if (event.event === 'values' || event.event === 'board') unseen.push(event);
      if (Number(event.bytes) > mostRivalBytes) quit.abort();
    };
    onAbort(cancel, () => quit.abort());
    const message = racer === 0 ? order.message : {...order.message, isOutlined: true};
    racers.push({quit, done: work({...order, message, racer}, follow, stop, quit.signal)});
  };
  const timer = setInterval(() => {
    while (mayEnter && !stop.aborted && racers.length < Math.min(navigator.hardwareConcurrency, mostRacers)) enter();
  }, headStart);
  enter();
  await racers[0].done.finally(leaveToLeader);
  await racers[leader].done;
}

// Runs the Interactive Sudoku Solver in one warm process: node iss.mjs CHECKOUT
// Each line of input is {"puzzle": TEXT, "limit": N, "timeout_ms": T}. The reply is one line:
//   {"count": n, "solution": {cell: value}, "ms": parse + build + search}, {"refused": why} or {"failed": why}.
// A limit of 2, the default, times a proof of uniqueness. The solution is the last one found.
// "mode": "count" only counts, which is faster. "mode": "candidates" replies {"candidates": [digits of each cell], "ms"}.
// With "repaired": true, ISS runs without the two faults below.
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';

globalThis.self = globalThis;
globalThis.VERSION_PARAM = '';
const load = (file) => import(pathToFileURL(resolve(process.argv[2], 'js', file)));
const { SudokuParser } = await load('sudoku_parser.js');
const { SudokuBuilder } = await load('solver/sudoku_builder.js');
const { SudokuConstraintOptimizer } = await load('solver/optimizer.js');
const { Lunchbox } = await load('solver/handlers.js');

let repaired = false;

// With more digits than cells, the sums that the optimiser infers lose solutions. They should only save time.
const inferSums = SudokuConstraintOptimizer.prototype._optimizeSums;
SudokuConstraintOptimizer.prototype._optimizeSums = function (...args) {
  if (!repaired) inferSums.apply(this, args);
};

// With digits from 0, a sandwich still tries only the lengths that its sum could have with digits from 1.
const prepareLunchbox = Lunchbox.prototype.initialize;
Lunchbox.prototype.initialize = function (...args) {
  const possible = prepareLunchbox.apply(this, args);
  if (repaired && possible && this._valueOffset) this._distances = [1, this._combinations.length - 1];
  return possible;
};

function search(puzzle, limit) {
  const start = performance.now();
  const constraint = SudokuParser.parseText(puzzle);
  const solver = SudokuBuilder.build(constraint);
  let count = 0;
  let last = [];
  for (let found; count < limit && (found = solver.nthSolution(count)); count++) last = found;
  const ms = performance.now() - start;
  const { geometry } = SudokuBuilder.buildGeometry(constraint);
  const solution = Object.fromEntries(Array.from(last, (value, cell) => [geometry.makeCellIdFromIndex(cell), value]));
  return { count, solution, ms };
}

function countOnly(puzzle, limit) {
  const start = performance.now();
  const count = SudokuBuilder.build(SudokuParser.parseText(puzzle)).countSolutions(limit);
  return { count, ms: performance.now() - start };
}

// For digits that start at 1.
function trueCandidates(puzzle) {
  const start = performance.now();
  const constraint = SudokuParser.parseText(puzzle);
  const support = SudokuBuilder.build(constraint).solveAllPossibilities(1);
  const ms = performance.now() - start;
  const { numValues } = SudokuBuilder.buildGeometry(constraint).geometry;
  const digits = Array.from({ length: numValues }, (_, index) => index + 1);
  const digitsOf = (_, cell) => digits.filter((digit) => support[cell * numValues + digit - 1] > 0);
  return { candidates: Array.from({ length: support.length / numValues }, digitsOf), ms };
}

const modes = { search, count: countOnly, candidates: trueCandidates };

// Only a script can be stopped in the middle of a search.
const stoppable = new Script('job()');

for await (const line of createInterface({ input: process.stdin })) {
  const { puzzle, mode = 'search', limit = 2, timeout_ms: timeout, repaired: repair = false } = JSON.parse(line);
  repaired = repair;
  globalThis.job = () => modes[mode](puzzle, limit);
  let reply;
  try {
    reply = stoppable.runInThisContext({ timeout });
  } catch (error) {
    // Time-outs and crashes say nothing about the puzzle. Nor does ISS's limit on Rellik cages inside Or.
    const failed = error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' || error instanceof TypeError ||
      error instanceof RangeError || error.message.includes('mutually exclusive');
    reply = failed ? { failed: error.message } : { refused: error.message };
  }
  console.log(JSON.stringify(reply));
}

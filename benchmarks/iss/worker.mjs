// The Interactive Sudoku Solver in a Web Worker, from the folder `checkout` beside this file. It gets a puzzle's text,
// and replies with the milliseconds to parse, build and search for two solutions, or with null if it refuses.
globalThis.VERSION_PARAM = '';
const modules = Promise.all(['sudoku_parser.js', 'solver/sudoku_builder.js'].map((file) => import(`./checkout/js/${file}`)));

onmessage = async ({ data }) => {
  const [{ SudokuParser }, { SudokuBuilder }] = await modules;
  const start = performance.now();
  try {
    const solver = SudokuBuilder.build(SudokuParser.parseText(data));
    if (solver.nthSolution(0)) solver.nthSolution(1);
    postMessage(performance.now() - start);
  } catch {
    postMessage(null);
  }
};

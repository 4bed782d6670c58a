// The Interactive Sudoku Solver in a Web Worker, from the folder `checkout` beside this file. It gets a puzzle's text,
// parses it, builds a solver and searches for two solutions. It replies false if it refuses the puzzle.
globalThis.VERSION_PARAM = '';
const modules = Promise.all(['sudoku_parser.js', 'solver/sudoku_builder.js'].map((file) => import(`./checkout/js/${file}`)));

onmessage = async ({ data }) => {
  const [{ SudokuParser }, { SudokuBuilder }] = await modules;
  try {
    const solver = SudokuBuilder.build(SudokuParser.parseText(data));
    if (solver.nthSolution(0)) solver.nthSolution(1);
    postMessage(true);
  } catch {
    postMessage(false);
  }
};

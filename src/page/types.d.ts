// What src/protocol/ and src/serve/ send. Rows, columns and lines count from 1.

type Cell = [row: number, column: number];

// Each replaces the one before. A number from 1e308 up is a text. While solutions are too rare to sample, it is null.
interface Estimate {
  estimate: number|string|null;
  low: number|string|null;
  high: number|string|null;
  solutions: number;  // that were found
  complete: boolean;  // there are no others, so all four numbers are exact
}

interface Span {
  line: number;
  column: number;  // in code points; 0 if it is not known
  length: number;
}

interface Problem {
  message: string;
  span?: Span;
  trail?: string[];
  isInput?: boolean;  // the fault is in the text or the request, and not in the server
}

interface Entry {
  name: string;
  usage?: string;
  help: string;
}

interface Rule extends Entry {
  family: string;
  nicknames: string[];
  example: string;    // empty for the setter's own
  mostCells: number;  // 0: any number
  parameters: {name: string; kind: 'number' | 'total' | 'numbers' | 'numeral' | 'text'; optional: boolean}[];
  shape: 'none'|'set'|'list'|'groups'|'diagonal'|'line'|'block'|'prefix';
  needsCells: boolean;
  assigns: boolean;
}

interface ClueForm {
  arguments: string[];
  groups: Cell[][];
  direction: string;
  layer: string;
}

interface Clue {
  rule: string;
  text: string;
  span: Span;
  isOwn: boolean;  // it stands in the text itself
  cells: Cell[];
  form?: ClueForm;
}

interface Reference {
  rules: Rule[];
  layers: Entry[];
  functions: Entry[];
  libraries: string[];
  examples: {name: string; title: string; text: string}[];
}

interface Outline {
  isOpen: boolean;  // so a result is only about what was read
  title: string;
  height: number;
  width: number;
  cells: Cell[];
  highestDigit: number;
  clues: Clue[];
  rules: Rule[];  // the setter's own
  layers: string[];
  unknowns: string[];
  warnings: Problem[];
  isForeign: boolean;
}

type View = 'clues'|'candidates'|'solution'|'difference'|'conflict'|'spare'|'detail'|'step';

interface Board {
  view: View;
  svg: string;
  bounds: [left: number, top: number, right: number, bottom: number];
  legend: {key: string; colour: string; text: string}[];
}

interface Step {
  text: string;
  size: number;
  marks: {clues: number[]};  // and more, for the `step` request
}

interface Guess {
  name: string;
  clues: string[];
  sentence?: string;
  reason?: string;
}

interface Imported {
  text: string;
  recognized: Guess[];
  withdrawn: Guess[];
  left: string[];
}

interface Disk {
  path: string;     // empty if no file is served
  version: string;  // empty while the file does not exist
  includes: string;
  problem: string;  // why the file cannot be read now
  text?: string;
}

interface Verdict {
  verdict: 'unique'|'multiple'|'none'|'incomplete';
  asRead: string;  // if it is incomplete, what is known and what is open
  sameDigits: boolean;
  code: string;
}

type ClueValue = number|string|number[];  // a string is a numeral, such as 05

// What one `?` can be. `analyse` sends these for its text, and `values` for the `clue` of an `edit` request, perhaps
// with its `replace`. Both take `counts` and `each`, as the command `candidates` does.
interface OpenValue {
  line: number;  // 0 for a clue that is not in the text
  column: number;
  file?: string;
  text: string;
  values: ClueValue[];
  complete: boolean;        // no other value leaves a solution
  tried?: ClueValue[];      // if others may fit too
  undecided?: ClueValue[];  // until the search has ended
  counts?: {value: ClueValue; count: number; complete: boolean}[];
}

interface Figures {
  count: number;  // of solutions
  complete: boolean;
  estimate?: number|string;  // of an incomplete count, with its range
  low?: number|string;
  high?: number|string;
  digits?: number;  // that a path places, if a difficulty was asked for
  solves?: boolean;
}

interface Events {
  reference: Reference;
  outline: Outline;
  board: Board;
  verdict: Verdict;
  conflict: {clues: number[]; complete: boolean};
  deciders: {givens: {cell: Cell; digit: number}[]};
  values: {open: OpenValue[]};
  supposition: {words: string; isPossible: boolean; isBrokenAnyway: boolean};  // of `suppose`, about its `that`
  count: {solutions: number; complete: boolean};
  estimate: Estimate;
  spare: {clues: number[]; complete: boolean};
  path: {summary: string; steps: Step[]};
  difficulty: {level: string};
  text: {text: string; line: number};
  suggestions: Figures&{
    verdict: string;
    suggestions: (Figures&{
      clue: string;
      rule: string;
      form: ClueForm
    })[]
  };
  imported: Imported;
  file: {name: string; text: string};
  exported: {text: string; warnings: string[]};
  disk: Disk;
  drafts: {records: string[]};
  progress: {seconds: number; solutions: number};
  stopped: {};
  error: Problem;
}

type Handlers = {
  [Name in keyof Events]?: (event: Events[Name]) => void
};

type Message = {
  use: string
}&Record<string, unknown>;

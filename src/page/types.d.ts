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
  title: string;  // for people
  family: string;
  nicknames: string[];
  isOwn: boolean;
  isTyped: boolean;  // its clues hold other clues or name unknowns, so no stroke makes one
  line: number;      // of its definition in the text, or 0
  parameters: {name: string; kind: 'number' | 'total' | 'numbers' | 'numeral' | 'text'; optional: boolean}[];
  shape: 'none'|'set'|'list'|'groups'|'diagonal'|'line'|'block'|'prefix';
  form: 'cell'|'edge'|'corner'|'cage'|'line'|'outside';  // as it is placed
  needsCells: boolean;
  leastCells: number;
  mostCells: number;  // 0: any number
  leastGroups: number;
  assigns: boolean;
  isDirected: boolean;
  takesLoop: boolean;
  marksStart: boolean;  // as with a bulb
  marksEnd: boolean;    // with more than an arrowhead
  hasPill: boolean;
  colour: string;
  sentence: string;
}

interface Values {
  arguments: string[];
  layer: string;
}

interface ClueForm extends Values {
  groups: Cell[][];  // a loop ends with its first cell
  direction: string;
}

// What an `edit` request can hold.
interface Change {
  clue?: ClueForm&{rule: string};
  replace?: number;
  erase?: number[];
  eraseFaulty?: boolean;
  cells?: Cell[];
  digit?: number|null;
  box?: number;
  headers?: Record<string, string|Cell[]|null>;
  look?: {rule: string; colour?: string; says?: string};
  define?: {
    name: string; parameters: string[]; condition: string; form: string; colour: string; isDirected: boolean;
    says: string
  };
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
  hasErrors: boolean;
  faultyLines: number;  // of clues
  title: string;
  author: string;
  prose: string;
  gridSize: [rows: number, columns: number];
  height: number;
  width: number;
  cells: Cell[];
  holes: Cell[];
  boxes: Cell[][];
  isJigsaw: boolean;
  lit: Cell[]|null;  // at the start, if there is fog
  digits: [lowest: number, highest: number];
  clues: Clue[];
  rules: Rule[];  // the setter's own, and ours that are drawn otherwise
  layers: string[];
  unknowns: string[];
  warnings: Problem[];
  isForeign: boolean;
}

type View = 'clues'|'candidates'|'solution'|'difference'|'conflict'|'spare'|'detail'|'step'|'play'|'hint';

interface Icon {
  svg: string;
  bounds: Board['bounds'];
}

interface Board {
  view: View;
  svg: string;
  bounds: [left: number, top: number, right: number, bottom: number];
  legend: {key: string; colour: string; text: string; name: string}[];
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
  steps: {steps: Step[]};  // further ones
  path: {summary: string; difficulty: string; unused: number[]; hiddenHelp: number[]};
  mistakes: {wrong: Cell[]; conflicting: Cell[]; isBroken: boolean};
  repeats: {cells: Cell[]};  // of a player's digits, within a house
  hint: {text: string; cells: Cell[]};
  fogged: {steps: number};  // a player gets no further
  icons: {icons: Record<string, Icon>};
  generated: {text: string; added: number; warnings: string[]};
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
  verified: {holds: boolean; words: string};
  included: {name: string; time: number | null};  // only from the site; null if it has no such file
  disk: Disk;
  drafts: {records: string[]};
  progress: {seconds: number; solutions: number; work: string};
  stopped: {};
  error: Problem;
}

type Handlers = {
  [Name in keyof Events]?: (event: Events[Name]) => void
};

type Message = {
  use: string
}&Record<string, unknown>;

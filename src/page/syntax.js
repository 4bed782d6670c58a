// The words of the .sudoku language: their colours, their completion and their help.
import {directions} from './cells.js';
import {allRules, outline, reference} from './state.js';

/** @type {Entry[]} */
const statements = [
  {name: 'define', usage: 'define NAME(A, B) = EXPR', help: 'A rule, a layer, a function or a list of your own.'},
  {name: 'require', usage: 'require EXPR', help: 'A clue: the expression must be true.'},
  {
    name: 'draw',
    usage: 'draw NAME as FORM',
    help: 'How a rule, a list or an unknown looks, as in: line color red says "…".'
  },
  {
    name: 'unknown',
    usage: 'unknown NAME[cell] in 0..1',
    help: 'Values to find besides the digits. It may also be: is path, is loop, is regions.'
  },
  {name: 'helper', usage: 'helper NAME in 1..9', help: 'An unknown that never makes a second solution.'},
  {name: 'include', usage: 'include NAME', help: 'The definitions of a library, or of a file in quotes.'},
];
const headers =
    'title author rules size digits boxes houses grids holes empty solution-code fog reveal grid open solution drawing'
        .split(' ');
const forms = 'line cage cell edge corner outside wall shading words hidden'.split(' ');
const drawOptions = 'color width shape filled hollow start end directed undirected label says'.split(' ');
const colours = 'black grey white red orange yellow green teal blue purple pink brown'.split(' ');
const marks = 'circle square diamond arrow none'.split(' ');
const keywords = new Set([
  ...statements.map(({name}) => name), ...'as on in is for if then else let and or not mod end'.split(' '),
  ...drawOptions
]);

/** @param {string} word */
const plain = (word) => word.toLowerCase().replace(/_/g, '-');

/** @param {Entry[]} entries */
const byName = (entries) => new Map(entries.map((entry) => [plain(entry.name), entry]));

/** @param {string} line It ends in the middle of an expression. */
export const isUnfinished = (line) =>
    !/^\s*[a-z-]+:|#/i.test(line) && /([=,([+*<>-]|\b(and|or|in|if|then|else))\s*$/.test(line);

export function makeMode() {
  const rules = byName(allRules());
  const functions = byName([...reference.value.functions, ...reference.value.layers]);
  return {
    startState: () => ({isProse: false}),
    /**
     * @param {CodeMirror.StringStream} stream
     * @param {{isProse: boolean}} state
     */
    token(stream, state) {
      if (state.isProse && !stream.sol()) return stream.skipToEnd(), null;
      const header = stream.sol() && stream.match(/^\s*([a-z-]+):/i);
      state.isProse = Boolean(header) && /title|author|rules|open/i.test(stream.current());
      if (header) return 'keyword';
      if (stream.match(/^#.*/)) return 'comment';
      if (stream.match(/^"[^"]*"?/)) return 'string';
      if (stream.match(/^r\d+c\d+\b/i)) return 'cell';
      if (stream.match(/^\d+/)) return 'number';
      if (!stream.match(/^[a-z]\w*(-[a-z]{2}\w*)*/i)) return stream.next(), null;
      const word = plain(stream.current());
      return keywords.has(word) ? 'keyword' : rules.has(word) ? 'rule' : functions.has(word) ? 'function' : null;
    },
  };
}

/**
 * What is said of the word at the cursor, or else of the line's first.
 * @param {string} line
 * @param {number} at
 */
export function helpAt(line, at) {
  if (/^\s*([\w-]+:|#)/.test(line)) return undefined;
  const words = [...line.matchAll(/[a-z][\w-]*/gi)];
  const known = byName([...reference.value.layers, ...reference.value.functions, ...allRules(), ...statements]);
  const under = words.filter(({index = 0, 0: word}) => index <= at && at <= index + word.length);
  return [...under, ...words.slice(0, 1)].map(([word]) => known.get(plain(word))).find(Boolean);
}

/**
 * The words that may stand after this start of a line.
 * @param {string} before
 * @returns {{name: string, usage?: string}[]}
 */
export function wordsAfter(before) {
  const named = (/** @type {string[]} */ names) => names.map((name) => ({name}));
  const known = outline.value || {layers: [], unknowns: []};
  if (/^\s*[\w-]+:|#|^[^"]*"[^"]*$/.test(before)) return [];
  if (/^\s*(not\s+)?$/i.test(before)) return [...allRules(), ...statements, ...named(headers.map((key) => `${key}:`))];
  if (/\bon\s+$/i.test(before)) return named(known.layers);
  if (/^\s*include\s+$/i.test(before)) return named(reference.value.libraries);
  if (/\bas\s+$/i.test(before)) return named(forms);
  if (/\bcolou?r\s+$/i.test(before)) return named(colours);
  if (/\b(shape|start|end)\s+$/i.test(before)) return named(marks);
  if (/^\s*draw\s+\S+\s+as\s/i.test(before)) return named(drawOptions);
  if (/^(?!define|require|draw|\s)/i.test(before)) return named([...Object.keys(directions), ...known.unknowns]);
  const called = allRules().map(({name}) => name.replace(/-/g, '_'));
  return [...reference.value.functions, ...named([...called, ...known.unknowns, ...keywords])];
}

// The tools, from the rules' declarations.
import {frame, paint, svg} from './board.js';
import {byId, make, part, shape} from './dom.js';
import {pickUp, switchRule} from './drawing.js';
import {layoutTools} from './layout_tools.js';
import {request} from './request.js';
import {allRules, isCurrent, outline, puzzleNumber, reference, text, tool} from './state.js';

const common = [
  'cage', 'thermo', 'arrow', 'whisper', 'renban', 'region-sum', 'white-dot', 'black-dot', 'x', 'v', 'little-killer',
  'sandwich', 'quadruple', 'odd', 'even'
];
const wholeGrid = 'M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18';
const search = part('tool-search', HTMLInputElement);
const list = byId('tools');

/** @type {Map<string, Icon>} */
let icons = new Map();

/** @typedef {{name: string, title: string, nicknames: string[], help: string, family: string, icon?: string}} Listed */

/** @type {Listed} */
const selecting = {
  name: '',
  title: 'Select, give digits',
  nicknames: ['digits', 'givens', 'pointer'],
  help: 'Click a cell and give it a digit, or click a clue to change it.',
  family: '',
  icon: 'M6 3v15l4.5-3.5L13.5 21l2.5-1.2-3-6.3h5.5z',
};

/** @param {Listed} one */
function iconOf({name, icon}) {
  const picture = /** @type {SVGSVGElement} */ (shape('svg', {'class': icon ? 'sign' : 'icon', 'aria-hidden': 'true'}));
  const drawn = icons.get(name);
  if (icon) {
    picture.setAttribute('viewBox', '0 0 24 24');
    picture.append(shape('path', {d: icon}));
  } else if (drawn) {
    paint(drawn, picture);
    frame(picture, drawn.bounds);
  }
  return picture;
}

/**
 * @param {Listed} one
 * @param {Map<string, Rule>} rules
 */
function entryFor(one, rules) {
  const rule = rules.get(one.name);
  if (rule && rule.shape === 'none' && rule.parameters.length === 0) {
    const box = make('input', {type: 'checkbox', name: rule.name});
    box.setAttribute('role', 'switch');
    box.onchange = () => switchRule(rule, box.checked).then(showStates);
    return make('label', {className: 'switch', title: one.help}, box, one.title);
  }
  const onclick = () => {
    pickUp(tool.value === one.name ? '' : one.name);
    svg.focus({preventScroll: true});
  };
  return make(
      'button', {type: 'button', name: one.name, title: one.help, onclick},
      iconOf(rule && rule.shape === 'none' ? {...one, icon: wholeGrid} : one), make('span', {}, one.title));
}

/**
 * Names that start with the words come first, then whatever only mentions them.
 * @param {Listed[]} all
 */
function found(all) {
  const words = search.value.toLowerCase().split(/[\s_-]+/).filter(Boolean);
  const sought = words.join('-');
  /** @param {Listed} one */
  const rank = ({name, title, nicknames, help, family}) => {
    const names = [name, title.toLowerCase().replace(/ /g, '-'), ...nicknames];
    const says = (/** @type {string} */ place) => words.every((word) => place.toLowerCase().includes(word));
    return [
      name === sought, names.includes(sought), names.some((other) => other.startsWith(sought)), says(names.join(' ')),
      says(`${help} ${family}`)
    ].indexOf(true);
  };
  return all.filter((one) => rank(one) >= 0).sort((a, b) => rank(a) - rank(b));
}

/** Those that the puzzle had when it was opened. Later ones stay in their places, so that no tool moves away. */
let firstRules = new Set();
let isNewPuzzle = true;

function listTools() {
  const rules = allRules().filter(({isTyped}) => !isTyped);
  const layout = [...layoutTools].map(([name, one]) => ({name, family: 'Board', ...one}));
  /** @param {Listed} one */
  const headingOf = ({name, family}) => family === 'Your rules' ? family :
      firstRules.has(name)                                      ? 'In this puzzle' :
      common.includes(name)                                     ? 'Common' :
                                                                  family;
  const all = [...rules, ...layout].sort((a, b) => common.indexOf(a.name) - common.indexOf(b.name));
  const headings =
      new Set(['Your rules', 'In this puzzle', 'Common', 'Board', 'The whole grid', ...rules.map(headingOf)]);
  const byName = new Map(rules.map((rule) => [rule.name, rule]));
  const section = (/** @type {string} */ heading, /** @type {Listed[]} */ tools) => tools.length === 0 ?
      [] :
      [make('h3', {}, heading), make('div', {className: 'tools'}, ...tools.map((one) => entryFor(one, byName)))];
  const matches = search.value.trim() ? found([selecting, ...all]) : null;
  byId('select-tool').replaceChildren(entryFor(selecting, byName));
  list.replaceChildren(...matches ? section('Found', matches) : [
    ...headings
  ].flatMap((heading) => section(heading, all.filter((one) => headingOf(one) === heading))));
  if (matches && matches.length === 0)
    list.append(make('p', {className: 'quiet'}, 'No tool has that name. You can make a rule of your own.'));
  showStates();
}

function showStates() {
  const used = new Set(outline.value ? outline.value.clues.map(({rule}) => rule) : []);
  for (const box of list.querySelectorAll('input')) box.checked = used.has(box.name);
  for (const one of byId('palette').querySelectorAll('.tools button'))
    one.setAttribute('aria-pressed', String(one.getAttribute('name') === tool.value));
}

export const goToSearch = () => search.select();

search.addEventListener('input', () => (listTools(), list.scrollTop = 0));
search.addEventListener('keydown', (event) => {
  const first = list.querySelector('button, input');
  if (!(first instanceof HTMLElement) || !['Enter', 'ArrowDown'].includes(event.key)) return;
  event.preventDefault();
  if (event.key === 'ArrowDown') return first.focus();
  if (!search.value.trim()) return;
  first instanceof HTMLButtonElement ? pickUp(first.name) : first.click();
  search.value = '';
  listTools();
  svg.focus({preventScroll: true});
});
list.addEventListener('keydown', (event) => {
  const entries = [...list.querySelectorAll('button, input')];
  const step = {ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1}[event.key];
  const next = step && entries[entries.findIndex((one) => one === event.target) + step];
  if (next instanceof HTMLElement) next.focus(), event.preventDefault();
});

let listedRules = '';
/** @param {Outline} known */
function followRules({rules, clues}) {
  const key = JSON.stringify(rules);
  const hasNewLooks = key !== listedRules;
  if (isNewPuzzle) firstRules = new Set(clues.map(({rule}) => rule).filter((name) => name !== 'given'));
  isNewPuzzle || hasNewLooks ? listTools() : showStates();
  [listedRules, isNewPuzzle] = [key, false];
  if (!hasNewLooks) return;
  request({use: 'icons', text: text.value}, {
    icons: (event) => (icons = new Map(Object.entries(event.icons)), listTools())
  }).catch(() => {});
}

reference.watch(listTools);
puzzleNumber.watch(() => isNewPuzzle = true);
isCurrent.watch(() => isCurrent.value && outline.value && followRules(outline.value));
tool.watch(() => {
  showStates();
  // The card may have come up over it.
  requestAnimationFrame(
      () => list.querySelectorAll('[aria-pressed=true]').forEach((one) => one.scrollIntoView({block: 'nearest'})));
});

// What the parts of the page share. The text is the truth, and all that is known of it goes when it changes.

/** @template T */
export class Watched {
  /** @param {T} value */
  constructor(value) {
    this.value = value;
    /** @type {((value: T) => void)[]} */
    this.watchers = [];
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    for (const watcher of this.watchers) watcher(value);
  }

  /** @param {(value: T) => void} watcher */
  watch(watcher) {
    this.watchers.push(watcher);
  }
}

/**
 * @param {{watch: (watcher: () => void) => void}[]} all
 * @param {() => void} watcher
 */
export const watchAll = (all, watcher) => all.forEach((one) => one.watch(watcher));

export const text = new Watched('');

/** As if the text had changed, when something else has that its answers rest on. */
export const recheck = () => text.set(text.value);

/** @type {Watched<Reference>} */
export const reference =
    new Watched(/** @type {Reference} */ ({rules: [], layers: [], functions: [], libraries: [], examples: []}));

/** Of the last text that had a board, without the lines that have errors. */
export const outline = new Watched(/** @type {?Outline} */ (null));

/** The outline is of the present text, so its clues' indexes hold. */
export const isCurrent = new Watched(false);

/** The pictures of the present text. */
export const boards = new Watched(/** @type {Partial<Record<View, Board>>} */ ({}));

/** The picture that the user asked for, if any. */
export const wantedView = new Watched(/** @type {?View} */ (null));

/** It changes when another puzzle takes the place of this one. */
export const puzzleNumber = new Watched(0);

/** The places that were passed, in their order and as often as they were. One may lie outside the grid. */
export const selection = new Watched(/** @type {Cell[]} */ ([]));

/** Where the arrow keys start from. */
export const cursor = new Watched(/** @type {Cell} */ ([1, 1]));

/** The index of the clue that is being looked at. */
export const chosenClue = new Watched(/** @type {?number} */ (null));

/** The name of the rule or the board tool that is in hand. Without one, the board selects. */
export const tool = new Watched('');

/** Strokes change the chosen clue, as they do while Shift is held. */
export const isReshaping = new Watched(false);

/** Of a clue that takes several, and is not written yet. */
export const groupsSoFar = new Watched(/** @type {Cell[][]} */ ([]));

/** @type {Set<string>} The files that the present text asks the site for. */
export const includedNames = new Set();

export const panel = new Watched(/** @type {Panel} */ ('puzzle'));

text.watch(() => {
  isCurrent.set(false);
  chosenClue.set(null);
  boards.set({});
  includedNames.clear();
});

export const isPlaying = () => panel.value === 'play';
export const currentClues = () => outline.value && isCurrent.value ? outline.value.clues : [];
export const chosen = () => chosenClue.value === null ? undefined : currentClues()[chosenClue.value];
export const boardCells = () => outline.value ? outline.value.cells : [];

/** To follow any result. */
export const caveat = () => outline.value && outline.value.isOpen ? ', as far as the puzzle was read' : '';

/** A setter's rule hides ours of the same name. */
export function allRules() {
  const own = outline.value ? outline.value.rules : [];
  return [...own, ...reference.value.rules].filter(
      (rule, index, all) => all.findIndex((other) => other.name === rule.name) === index);
}

/** @param {string} name */
export const ruleNamed = (name) => [...outline.value ? outline.value.rules : [], ...reference.value.rules].find(
    (rule) => rule.name === name);

/** Those whose clues the solver can find a place and values for. */
export const placeableRules = () => allRules().filter(
    ({isTyped, shape, parameters}) => !isTyped && shape !== 'none' && parameters.every(({kind}) => kind !== 'text'));

/** Of the chosen clue, or else the one in hand. */
export function shownRule() {
  const clue = chosen();
  return ruleNamed(clue ? clue.rule : tool.value);
}

/**
 * With no cell selected, so that digits and Delete go to that clue.
 * @param {?number} index
 */
export function chooseAlone(index) {
  selection.set([]);
  chosenClue.set(index);
}

/** @param {Board} board */
export function showBoard(board) {
  boards.set({...boards.value, [board.view]: board});
  wantedView.set(board.view);
}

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

export const text = new Watched('');

/** @type {Watched<Reference>} */
export const reference =
    new Watched(/** @type {Reference} */ ({rules: [], layers: [], functions: [], libraries: [], examples: []}));

/** Of the last text that could be read. */
export const outline = new Watched(/** @type {?Outline} */ (null));

/** The outline is of the present text, so its clues' indexes hold. */
export const isCurrent = new Watched(false);

/** The pictures of the present text. */
export const boards = new Watched(/** @type {Partial<Record<View, Board>>} */ ({}));

/** The picture that the user asked for, if any. */
export const wantedView = new Watched(/** @type {?View} */ (null));

/** Groups of cells, in the order in which they were selected. One alone may be a place outside the grid. */
export const selection = new Watched(/** @type {Cell[][]} */ ([]));

/** The index of the clue that is being looked at. */
export const chosenClue = new Watched(/** @type {?number} */ (null));

text.watch(() => {
  isCurrent.set(false);
  chosenClue.set(null);
  boards.set({});
});

export const currentClues = () => outline.value && isCurrent.value ? outline.value.clues : [];

/** To follow any result. */
export const caveat = () => outline.value && outline.value.isOpen ? ', as far as the puzzle was read' : '';

/** A setter's rule hides ours of the same name. */
export function allRules() {
  const own = outline.value ? outline.value.rules : [];
  return [...own, ...reference.value.rules].filter(
      (rule, index, all) => all.findIndex((other) => other.name === rule.name) === index);
}

/** @param {Board} board */
export function showBoard(board) {
  boards.set({...boards.value, [board.view]: board});
  wantedView.set(board.view);
}

// The ways in: a pasted link or text, a file, an example, a draft or a blank grid.
import {frame, paint} from './board.js';
import {banner, base64Of, button, byId, capitalised, counted, dated, make, part} from './dom.js';
import {allDrafts, discardDraft, isSaved, shareDrafts} from './drafts.js';
import {isOnBlankLine} from './editor.js';
import {blankText, openOwnFile, openText} from './file.js';
import {chooseFiles, offerFile, ownFile} from './own_files.js';
import {complain, outlastingEdits, run} from './runs.js';
import {includedNames, outline, reference, text} from './state.js';
import {isCertificate, verify} from './verifying.js';

const firstExamples = new Map([['cycle-killer', 'Cycle Killer'], ['psycho-look-and-say', 'Psycho Look-and-Say']]);
const largestFile = 8 << 20;

outlastingEdits.add('Reading');

const dialog = part('open-dialog', HTMLDialogElement);
const review = part('import-dialog', HTMLDialogElement);
const accept = part('import-accept', HTMLButtonElement);
const pasted = part('pasted', HTMLTextAreaElement);
const discarding = part('discarding', HTMLInputElement);
const chosenFile = part('chosen-file', HTMLInputElement);

/** @param {string|import('./own_files.js').OwnFile} other */
function open(other) {
  dialog.close();
  pasted.value = '';
  typeof other === 'string' ? openText(other) : openOwnFile(other);
}

/**
 * @param {string} heading
 * @param {string[]} items
 */
const listed = (heading, items) =>
    items.length === 0 ? [] : [make('h3', {}, heading), make('ul', {}, ...items.map((item) => make('li', {}, item)))];

/**
 * Another tool's puzzle is shown with its guesses first, and read again whenever one is accepted or rejected.
 * @param {Record<string, string>} source
 * @param {Set<string>} rejected
 * @param {File} [file] That the source is from.
 */
export function importFrom(source, rejected = new Set(), file = undefined) {
  /** @param {Guess} guess */
  const choice = ({name, clues, sentence}) => {
    const box = make('input', {type: 'checkbox', checked: !rejected.has(name), name});
    box.onchange = () => {
      box.checked ? rejected.delete(name) : rejected.add(name);
      importFrom(source, rejected);
    };
    const words =
        make('span', {}, `${capitalised(name)}: ${counted(clues.length, 'clue')}`, make('small', {}, sentence || ''));
    return make('label', {className: 'check'}, box, words);
  };
  /** @param {Imported} result */
  const imported = (result) => {
    const guesses = [...result.recognized, ...result.withdrawn.filter(({name}) => rejected.has(name))];
    const withdrawn =
        result.withdrawn.filter(({name}) => !rejected.has(name)).map(({name, reason}) => `${name}: ${reason}`);
    const focused = document.activeElement instanceof HTMLInputElement ? document.activeElement.name : '';
    byId('import-lists')
        .replaceChildren(
            make(
                'h3', {},
                guesses.length > 0 ? 'Guessed from the drawings and the rule text' : 'Nothing had to be guessed.'),
            ...guesses.sort((a, b) => a.name.localeCompare(b.name)).map(choice), ...listed('Withdrawn', withdrawn),
            ...listed('Still open: there will be no verdict until these are closed', result.left));
    for (const box of review.querySelectorAll('input')) box.name === focused && box.focus();
    accept.disabled = false;
    accept.onclick = () => open(result.text);
    dialog.close();
    if (!review.open) review.showModal();
  };
  accept.disabled = true;
  const preview = part('import-board', SVGSVGElement);
  run('Reading', {use: 'import', ...source, rejected: [...rejected]}, {
    text: (result) => open(file ? ownFile(file, source.base64, result.text) : result.text),
    board: (board) => (paint(board, preview), frame(preview, board.bounds, 0.1)),
    imported
  });
}

/**
 * Of several, it opens the first that no other names in quotes. In the site, all can be included from now on.
 * @param {File[]} files Their bytes go as they are, since the solver knows their encodings.
 */
async function openFiles(files) {
  if (files.length === 0) return;
  if (isCertificate(files)) return dialog.close(), verify(files);
  const large = files.find(({size}) => size > largestFile);
  if (large) return complain({message: `${large.name} is over 8 MB; check that this is the right file`});
  const contents = await Promise.all(files.map(base64Of)).catch(() => null);
  if (!contents) return complain({message: `${files.map(({name}) => name).join(' or ')} cannot be read`});

  const isNamed = (/** @type {File} */ {name}, /** @type {number} */ index) =>
      contents.some((other, at) => at !== index && [...'"/'].some((start) => atob(other).includes(`${start}${name}"`)));
  const found = files.findIndex((one, index) => !includedNames.has(one.name) && !isNamed(one, index));
  const isOnlyIncluded = found < 0 && includedNames.size > 0;
  const [file, base64] = [files[Math.max(found, 0)], contents[Math.max(found, 0)]];
  const show = () => importFrom({name: file.name, text: '', base64}, new Set(), file);
  await Promise.all(files.map(offerFile));
  if (!isOnlyIncluded) return show();
  dialog.close();
  banner('included', `The puzzle now includes this ${file.name}.`, button('Open it instead', show));
}
text.watch(() => banner('included'));

/** @param {import('./drafts.js').Draft} draft */
function draftChip(draft) {
  const start = draft.text.trimStart().split('\n')[0].replace(/^title: */, '').slice(0, 40);
  const lines = counted(draft.text.trimEnd().split('\n').length, 'line');
  const label = `${isSaved(draft) ? '' : '● '}${start}, ${lines}, ${dated(draft.time)}`;
  const discard = () => confirm(`Discard “${label}” for good?`) && discardDraft(draft).then(listDrafts);
  return Object.assign(
      button(label, () => discarding.checked ? discard() : open(draft.text)), {title: draft.text.slice(0, 500)});
}

let listedDrafts = '';

function listDrafts() {
  const drafts = allDrafts().filter((draft) => draft.text !== text.value && draft.text !== blankText(9));
  const names = JSON.stringify(drafts.map(({id, time}) => [id, time]));
  if (names === listedDrafts) return;  // a chip keeps the focus
  listedDrafts = names;
  byId('drafts').replaceChildren(...drafts.length > 0 ? drafts.map(draftChip) : ['None yet.']);
}

byId('open').onclick = () => {
  discarding.checked = false;
  listDrafts();
  shareDrafts().then(listDrafts);
  dialog.showModal();
};
byId('new').onclick = () => open(blankText(9));
byId('blanks').append(...[4, 6, 8, 9, 16].map((size) => button(`${size}×${size}`, () => open(blankText(size)))));
byId('paste-form').onsubmit = (event) => {
  event.preventDefault();
  importFrom({text: pasted.value});
};
byId('choose-file').onclick = () => chooseFiles().then((files) => files ? openFiles(files) : chosenFile.click());
chosenFile.onchange = () => {
  openFiles([...chosenFile.files || []]);
  chosenFile.value = '';
};

reference.watch(({examples}) => {
  const first = [...firstExamples.keys()].flatMap((wanted) => examples.filter(({name}) => name === wanted));
  const chip = (/** @type {Reference['examples'][number]} */ example) => Object.assign(
      button(firstExamples.get(example.name) || capitalised(example.name.replace(/-/g, ' ')), () => open(example.text)),
      {title: example.title});
  byId('examples').replaceChildren(...[...new Set([...first, ...examples])].map(chip));
});

outline.watch((known) => {
  const words = 'This text is in another tool’s format, so its clues cannot be changed on the board.';
  banner('foreign', known && known.isForeign ? words : '', button('Convert it…', () => importFrom({text: text.value})));
});

document.addEventListener('dragover', (event) => event.preventDefault());
document.addEventListener('drop', (event) => {
  if (!event.dataTransfer || (event.target === pasted && event.dataTransfer.files.length === 0)) return;
  event.preventDefault();
  const dropped = event.dataTransfer.getData('text');
  if (event.dataTransfer.files.length > 0) return openFiles([...event.dataTransfer.files]);
  if (/^https?:/.test(dropped)) importFrom({text: dropped});
});

// A link opens at once, unless it goes into a line of the text. Any other text may be a slip of the hand, so it waits
// in the dialog.
document.addEventListener('paste', (event) => {
  const words = event.clipboardData ? event.clipboardData.getData('text') : '';
  const target = event.target instanceof Element ? event.target : document.body;
  const isPuzzleLink = /^\s*https?:\/\/\S{100,}\s*$/.test(words);
  if (!words.trim() ||
      (target.closest('.CodeMirror') ? !isPuzzleLink || !isOnBlankLine() : target.closest('input, textarea, dialog')))
    return;
  event.preventDefault();
  event.stopPropagation();
  if (isPuzzleLink) return importFrom({text: words});
  pasted.value = words;
  byId('open').click();
}, true);

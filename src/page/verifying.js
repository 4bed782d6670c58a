// Checks a certificate: the .tar that Publish makes, or the files of a certificate's folder.
import {base64Of, byId, capitalised, make, part, withCode} from './dom.js';
import {openText} from './file.js';
import {run} from './runs.js';
import {text} from './state.js';
import {untar} from './tar.js';

export const certifiedName = 'certified.sudoku';
const mostMegabytes = 256;
const parts = ['manifest.json', 'solution.json', 'formula.cnf', 'proof.drat'];

const dialog = part('export-dialog', HTMLDialogElement);
const chosen = part('chosen-certificate', HTMLInputElement);

/** @param {File} file */
const isArchive = (file) => file.name.endsWith('.tar');

/** @param {File[]} files */
export const isCertificate = (files) => files.some((file) => isArchive(file) || file.name === parts[0]);

/** @param {string} words */
function report(words, holds = false) {
  byId('export-result')
      .replaceChildren(make('p', {className: holds ? '' : 'problem'}, ...withCode(capitalised(words))));
}

/** @param {File[]} given */
export async function verify(given) {
  if (!dialog.open) dialog.showModal();
  if (given.reduce((sum, file) => sum + file.size, 0) > mostMegabytes << 20)
    return report(`it is over ${mostMegabytes} MB; check it with \`satoku verify\``);
  const files = (await Promise.all(given.map((file) => isArchive(file) ? untar(file) : [file]))).flat();
  const puzzle = files.find(({name}) => name === certifiedName);
  const certified = puzzle && await puzzle.text();
  const certificate = Object.fromEntries(await Promise.all(
      files.filter(({name}) => parts.includes(name)).map(async (file) => [file.name, await base64Of(file)])));
  const isAnother = certified !== undefined && certified !== text.value;
  if (isAnother) openText(certified);
  const about = isAnother ? ' It came with its puzzle, which is now shown.' : '';
  byId('export-result').replaceChildren();
  run('Verifying', {use: 'verify', certificate}, {
    verified: ({holds, words}) => report(`${holds ? '✓' : '✕'} ${words.trim()}${about}`, holds),
    error: ({message}) => report(message),
  });
}

byId('verify').onclick = () => chosen.click();
chosen.onchange = () => {
  verify([...chosen.files || []]);
  chosen.value = '';
};

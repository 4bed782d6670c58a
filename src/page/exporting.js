// The ways out: a link, pictures, the text, DIMACS and a certificate.
import {button, byId, capitalised, download, make, part, withCode} from './dom.js';
import {downloadText, fileStem} from './file.js';
import {run} from './runs.js';
import {text} from './state.js';
import {tar} from './tar.js';
import {certifiedName} from './verifying.js';

const pngScale = 2;
const result = byId('export-result');

/**
 * @param {string} format
 * @param {(made: string, files: Map<string, Blob>) => void} finish
 */
function exportAs(format, finish) {
  /** @type {Map<string, Blob>} */
  const files = new Map();
  const overlay = part('export-solution', HTMLInputElement).checked ? 'solution' : '';
  result.replaceChildren();
  run('Exporting', {use: 'export', format, overlay}, {
    file: (piece) => files.set(piece.name, new Blob([files.get(piece.name) || '', piece.text])),
    exported: ({text: made, warnings}) => {
      finish(made, files);
      result.append(...warnings.map((warning) => make('p', {}, ...withCode(`⚠ ${warning}.`))));
    },
    error: ({message}) => result.append(make('p', {className: 'problem'}, capitalised(message))),
  });
}

/**
 * @param {string} ending
 * @param {BlobPart[]} parts
 */
function hand(ending, parts) {
  download(fileStem() + ending, parts);
  result.prepend(make('p', {}, `✓ Downloaded ${fileStem()}${ending}.`));
}

/**
 * @param {string} link
 * @param {string} label
 */
function showLink(link, label) {
  const field = make('input', {id: 'link', readOnly: true, value: link, ariaLabel: 'The link'});
  const copy = button('Copy', () => navigator.clipboard.writeText(link).then(() => copy.textContent = '✓ Copied'));
  copy.hidden = !navigator.clipboard;  // which plain http lacks
  const open = make('a', {href: link, target: '_blank', rel: 'noreferrer'}, label);
  result.append(field, make('div', {className: 'actions'}, copy, open));
  field.select();
}

/** @param {string} svg */
async function handPng(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], {type: 'image/svg+xml'}));
  await image.decode();
  const canvas = make('canvas', {width: image.width * pngScale, height: image.height * pngScale});
  const context = canvas.getContext('2d');
  if (context) context.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  canvas.toBlob(
      (png) => png ? hand('.png', [png]) : result.append('This picture is too large for a PNG. Export the SVG.'));
}

/**
 * @param {string} certified
 * @param {Map<string, Blob>} files
 */
function handCertificate(certified, files) {
  const folder = new Map([...files].map(([name, content]) => [`certificate/${name}`, content]));
  if (!folder.has('certificate/proof.drat')) folder.set('certificate/proof.drat', new Blob());  // it needed no step
  hand('-certificate.tar', tar(folder.set(certifiedName, new Blob([certified]))));
  result.append(make(
      'p', {},
      ...withCode(
          `To check it, drop it on this page, or unpack it and run \`satoku verify ${certifiedName} certificate\`.`)));
}

byId('export').onclick = () => part('export-dialog', HTMLDialogElement).showModal();
byId('export-link').onclick = () => exportAs('link', (link) => showLink(link, 'Open in SudokuPad'));
byId('export-share').onclick = () =>
    exportAs('share', (packed) => showLink(location.origin + location.pathname + packed, 'Open in a new tab'));
byId('export-svg').onclick = () => exportAs('svg', (svg) => hand('.svg', [svg]));
byId('export-png').onclick = () => exportAs('svg', handPng);
byId('export-text').onclick = downloadText;
byId('export-dimacs').onclick = () => exportAs('dimacs', (_, files) => hand('.cnf', [...files.values()]));
byId('export-certificate').onclick = () => exportAs('certificate', handCertificate);
text.watch(() => result.replaceChildren());

// Starts the page, and has the controls that belong to all of it.
import './analysis.js';
import './card.js';
import './checks.js';
import './exporting.js';
import './generating.js';
import './keys.js';
import './opening.js';
import './own_rule.js';
import './path.js';
import './suggestions.js';

import {openAddress} from './address.js';
import {writeProse} from './details.js';
import {byId, part} from './dom.js';
import {redo, undo} from './editor.js';
import {afterEdits} from './edits.js';
import {writeTyped} from './fields.js';
import {save, start} from './file.js';
import {preference} from './panels.js';
import {resumePlay, takeBack} from './play.js';
import {isStandalone, request, Unreachable} from './request.js';
import {isPlaying, panel, reference} from './state.js';

function setUpTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const {classList} = document.documentElement;
  system.onchange = () => classList.toggle('dark', system.matches);
  byId('theme').onclick = () => preference('theme', classList.toggle('dark') ? 'dark' : 'light');
  classList.toggle('dark', preference('theme') ? preference('theme') === 'dark' : system.matches);
}

/** @param {() => unknown} action It comes after all that was drawn or typed before it. */
const afterTyping = (action) => () => {
  writeTyped();
  writeProse();
  afterEdits(action);
};
const actions = {
  save: afterTyping(save),
  redo: afterTyping(redo),
  undo: afterTyping(undo)
};

// A field has an undo of its own, and so has the editor.
document.addEventListener('keydown', (event) => {
  const isInField = event.target instanceof Element && event.target.closest('input:not([type=checkbox]), textarea');
  if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
  const key = event.key.toLowerCase();
  const isRedo = key === 'y' || (key === 'z' && event.shiftKey);
  const inPlay = key === 'z' && !isRedo ? takeBack : null;
  const inSetting = isRedo ? actions.redo : key === 'z' ? actions.undo : null;
  const action = key === 's' ? actions.save : isInField ? null : isPlaying() ? inPlay : inSetting;
  if (!action || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  action();
});

// What was typed a moment ago is not yet in the text, and so in no draft.
window.addEventListener('beforeunload', (event) => {
  writeTyped();
  writeProse();
  if (byId('stage').hasAttribute('aria-busy')) event.preventDefault();
});

for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
byId('take-back').onclick = takeBack;
byId('keys').onclick = () => part('keys-dialog', HTMLDialogElement).showModal();
// They would change the puzzle, where a player means a digit.
panel.watch(() => ['undo', 'redo'].forEach((id) => byId(id).style.visibility = isPlaying() ? 'hidden' : ''));
byId('unstarted').remove();
if (!isStandalone) document.querySelectorAll('.site-only').forEach((one) => one.remove());
setUpTheme();
panel.set('puzzle');
request({use: 'reference'}, {reference: (event) => reference.set(event)}).catch((failure) => {
  if (!(failure instanceof Unreachable)) throw failure;  // a banner says that the server has gone
});
start().then(resumePlay).then(openAddress);

// Starts the page, and has the controls that belong to all of it.
import './analysis.js';
import './checks.js';
import './exporting.js';
import './generating.js';
import './opening.js';
import './path.js';

import {svg} from './board.js';
import {byId, part} from './dom.js';
import {redo, undo} from './editor.js';
import {save, start} from './file.js';
import {request, Unreachable} from './request.js';
import {nextGroup} from './selecting.js';
import {reference} from './state.js';

function setUpTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const {classList} = document.documentElement;
  system.onchange = () => classList.toggle('dark', system.matches);
  byId('theme').onclick = () => localStorage.setItem('satoku-theme', classList.toggle('dark') ? 'dark' : 'light');
  classList.toggle('dark', system.matches);
  try {
    const chosen = localStorage.getItem('satoku-theme');
    if (chosen) classList.toggle('dark', chosen === 'dark');
  } catch {
    // Storage is switched off, so the system's choice stands.
  }
}

// A field has an undo of its own, and so has the editor.
document.addEventListener('keydown', (event) => {
  const isInField = event.target instanceof Element && event.target.closest('input, textarea');
  if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
  if (event.key === 'Escape') return svg.focus();
  const key = event.key.toLowerCase();
  const action = key === 's'                         ? save :
      isInField                                      ? null :
      key === 'y' || (key === 'z' && event.shiftKey) ? redo :
      key === 'z'                                    ? undo :
                                                       null;
  if (!action || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  action();
});

byId('undo').onclick = undo;
byId('redo').onclick = redo;
byId('save').onclick = save;
byId('clue-group').onclick = nextGroup;
byId('keys').onclick = () => part('keys-dialog', HTMLDialogElement).showModal();
setUpTheme();
request({use: 'reference'}, {reference: (event) => reference.set(event)}).catch((failure) => {
  if (!(failure instanceof Unreachable)) throw failure;  // a banner says that the server has gone
});
start();

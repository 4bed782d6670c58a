// The address can bring a puzzle. It opens as any other does, so the text that was here stays among the drafts.
import {importFrom} from './opening.js';
import {text} from './state.js';

const hasPuzzle = () => /^#(text|packed)=/.test(location.hash);

let isBeingOpened = false;

export function openAddress() {
  isBeingOpened = hasPuzzle();
  if (isBeingOpened) importFrom({name: 'the address', text: location.href});
}

// Or else a reload would open it again, in front of the edits made since.
text.watch(() => isBeingOpened && history.replaceState(null, '', location.pathname + location.search));
window.addEventListener('hashchange', openAddress);

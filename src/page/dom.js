// Small helpers for the document. Text only ever becomes text nodes.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function part(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => part(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node|string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string|number>} attributes
 */
export function shape(tag, attributes, text = '') {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {boolean} [isPressed]
 */
export function button(label, onclick, isPressed) {
  const element = make('button', {type: 'button', onclick}, label);
  if (isPressed !== undefined) element.setAttribute('aria-pressed', String(isPressed));
  return element;
}

/**
 * It keeps its choice if it can.
 * @param {HTMLSelectElement} select
 * @param {string[]} names
 */
export function offer(select, names, chosen = select.value) {
  select.replaceChildren(...names.map((name) => new Option(name.replace(/-/g, ' '), name, false, name === chosen)));
}

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

/** @param {number|string} number As 1,200 or 6.7 × 10²¹. */
export function roughly(number) {
  if (typeof number === 'number' && number < 1e7) return Math.round(Number(number.toPrecision(2))).toLocaleString('en');
  const [digits, power] = (typeof number === 'number' ? number.toExponential() : number).split(/e\+?/);
  return `${Number(digits).toFixed(1)}\u00a0×\u00a010${
          [...power].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('')}`;
}

/** @param {number} time */
export const dated = (time) => new Date(time).toLocaleString(undefined, {dateStyle: 'medium', timeStyle: 'short'});

/** @param {string} text The name of a cell or a file stays as it is. */
export const capitalised = (text) =>
    /^(r\d+c\d|[^\s.]+\.\w)/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text What stands between backquotes is shown as code. */
export const withCode = (text) => text.split('`').map((piece, index) => index % 2 ? make('code', {}, piece) : piece);

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, {type: 'application/octet-stream'}));
  make('a', {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * @param {Blob} file
 * @returns {Promise<string>} Rejected if it cannot be read.
 */
export const base64Of = (file) => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ''));
  reader.onerror = () => reject(reader.error);
  reader.readAsDataURL(file);
});

/**
 * A line across the top of the page, in the place of any other of that name. Without a text it goes.
 * @param {string} name
 * @param {HTMLElement[]} buttons
 */
export function banner(name, text = '', ...buttons) {
  const old = document.getElementById(`banner-${name}`);
  if (old && old.dataset.text === text) return;
  if (old) old.remove();
  if (!text) return;
  const element = make('div', {id: `banner-${name}`, className: 'banner'}, make('p', {}, text), ...buttons);
  element.dataset.text = text;
  byId('banners').append(element);
}

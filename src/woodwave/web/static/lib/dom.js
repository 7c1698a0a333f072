// Small helpers over the DOM.

const SVG = "http://www.w3.org/2000/svg";

/**
 * The element that the page is known to hold.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} at ${selector}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function create(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} run
 */
export function button(label, run) {
  const element = create("button", "", label);
  element.addEventListener("click", run);
  return element;
}

/**
 * Open a dialog from a button, and close it on a click beside it.
 * @param {HTMLDialogElement} dialog
 * @param {HTMLButtonElement} opener
 */
export function setUpDialog(dialog, opener) {
  opener.addEventListener("click", () => dialog.showModal());
  dialog.addEventListener("click", ({ target }) => {
    // The dialog's content fills it, so only a click on the backdrop has it as the target.
    if (target === dialog) dialog.close();
  });
}

/**
 * A picture of one symbol of a sprite.
 * @param {string} href
 * @param {string} viewBox
 */
export function symbol(href, viewBox) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", href);
  return svg;
}

/**
 * @param {HTMLElement} element
 * @param {{x: number, y: number, width: number, height: number}} box
 */
export function setBox(element, { x, y, width, height }) {
  const px = (/** @type {number} */ length) => `${length}px`;
  Object.assign(element.style, { left: px(x), top: px(y), width: px(width), height: px(height) });
}

/**
 * Write to every element that shows a named value.
 * @param {string} field
 * @param {string | number} value
 */
export function fill(field, value) {
  for (const element of document.querySelectorAll(`[data-field="${field}"]`)) {
    if (element.textContent !== String(value)) element.textContent = String(value);
  }
}

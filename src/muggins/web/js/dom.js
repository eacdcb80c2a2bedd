/** Finding and making elements. Text only ever goes in as text. */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export const buttonById = (id) => /** @type {HTMLButtonElement} */ (byId(id));
/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));
/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string | number)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string | number)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string | number)[]} children
 */
export function draw(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Leaves text that is already right alone, so that a live region does not repeat itself.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.replaceChildren(...unbroken(text));
}

/**
 * Text in which no line breaks inside a tile's name or a bracketed sum.
 * @param {string} text
 */
export function unbroken(text) {
  const pieces = text.split(/(\d+-\d+|\(\d+ − \d+\))/);
  return pieces.map((piece, n) => (n % 2 ? make("span", { class: "unbroken" }, piece) : piece));
}

/**
 * Gives `parent` one child for each key, in order, and reuses those it has.
 * @param {Element} parent
 * @param {string[]} keys
 * @param {(key: string) => HTMLElement} create
 */
export function keepChildren(parent, keys, create) {
  const focused = document.activeElement;
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  const old = new Map(children.map((child) => [child.dataset.key, child]));
  for (const child of children) if (!keys.includes(child.dataset.key ?? "")) child.remove();
  const kept = keys.map((key, place) => {
    const child = old.get(key) ?? create(key);
    child.dataset.key = key;
    if (parent.children[place] !== child)
      parent.insertBefore(child, parent.children[place] ?? null);
    return child;
  });
  // Moving an element takes the focus from it.
  if (focused instanceof HTMLElement && parent.contains(focused)) focused.focus();
  return kept;
}

/**
 * A table whose rows each start with a heading.
 * @param {string} kind
 * @param {string[]} columns
 * @param {(string | number)[][]} rows
 */
export function makeTable(kind, columns, rows) {
  const headings = columns.map((column) => make("th", { scope: "col" }, column));
  const lines = rows.map(([first = "", ...rest]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, first),
      ...rest.map((cell) => make("td", {}, ...unbroken(String(cell)))),
    ),
  );
  const head = columns.length ? [make("thead", {}, make("tr", {}, ...headings))] : [];
  return make("table", { class: kind }, ...head, make("tbody", {}, ...lines));
}

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** The menu's labelled controls. */

import { make } from "./dom.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} explains
 */
function field(label, control, explains) {
  control.id = `field-${label.replace(/\W+/g, "-")}`;
  const row = make("div", { class: "field" }, make("label", { for: control.id }, label), control);
  if (explains) {
    row.append(make("p", { class: "aside", id: `${control.id}-help` }, explains));
    control.setAttribute("aria-describedby", `${control.id}-help`);
  }
  return row;
}

/**
 * @param {string} label
 * @param {[value: string, label: string][]} choices
 * @param {string} value
 * @param {(value: string) => void} changed
 */
export function choice(label, choices, value, changed, explains = "") {
  const options = choices.map(([value, text]) => make("option", { value }, text));
  const select = make("select", {}, ...options);
  select.value = value;
  select.onchange = () => changed(select.value);
  return field(label, select, explains);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} changed
 */
export function toggle(label, checked, changed) {
  const box = make("input", { type: "checkbox" });
  box.checked = checked;
  box.onchange = () => changed(box.checked);
  return field(label, box, "");
}

/**
 * A number, which is left empty for the usual one.
 * @param {string} label
 * @param {{placeholder: string, value: string}} attributes
 * @param {(value: string) => void} changed
 * @param {string} explains
 */
export function number(label, attributes, changed, explains) {
  const input = make("input", { type: "text", inputmode: "numeric", ...attributes });
  input.oninput = () => changed(input.value.trim());
  return field(label, input, explains);
}

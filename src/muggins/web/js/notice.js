/** Short messages over the table, and questions that need an answer. */

import { byId, dialogById, setText } from "./dom.js";

let timer = 0;

/**
 * Shows a message for long enough to read it, or if it `stays`, until the next one.
 * @param {string} text
 */
export function tell(text, { stays = false } = {}) {
  clearTimeout(timer);
  setText(byId("notice"), text);
  if (text && !stays) timer = setTimeout(tell, 1500 + 55 * text.length, "");
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes the label of the button that agrees
 * @returns {Promise<boolean>}
 */
export function ask(title, text, yes, { isGrave = false } = {}) {
  const dialog = dialogById("question");
  byId("question-title").textContent = title;
  byId("question-text").textContent = text;
  byId("question-yes").textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  byId("question-yes").classList.toggle("primary", !isGrave);
  if (!isGrave) byId("question-yes").focus();
  return new Promise((resolve) => {
    // The close of an earlier question can arrive after this one has opened.
    dialog.onclose = () => dialog.open || resolve(dialog.returnValue === "yes");
  });
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

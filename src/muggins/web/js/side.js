/** The side panel and its tabs: beside the table where there is room, and otherwise over it. */

import { consultCoach } from "./coach.js";
import { byId } from "./dom.js";
import { prefer, preferences } from "./memory.js";

const hasRoom = matchMedia("(width >= 1100px)");

/** @param {boolean} isOpen */
function show(isOpen) {
  byId("moves").hidden = !isOpen;
  for (const tab of byId("tabs").querySelectorAll("button")) {
    const isChosen = tab.dataset.panel === preferences.panel;
    tab.ariaPressed = String(isChosen);
    byId(tab.dataset.panel ?? "").hidden = !isChosen;
  }
  byId("move-list").scrollTop = byId("move-list").scrollHeight;
  consultCoach();
}

/** @param {string} panel */
export function openPanel(panel = preferences.panel) {
  prefer(hasRoom.matches ? { panel, moveList: true } : { panel });
  show(true);
  if (!hasRoom.matches) byId(panel).focus();
}

export function closePanel() {
  if (hasRoom.matches) prefer({ moveList: false });
  show(false);
}

export const uncoverTable = () => hasRoom.matches || closePanel();

export const togglePanel = () => (byId("moves").hidden ? openPanel() : closePanel());

export function placePanel() {
  hasRoom.onchange = placePanel;
  for (const tab of byId("tabs").querySelectorAll("button")) {
    tab.onclick = () => openPanel(tab.dataset.panel);
  }
  show(hasRoom.matches && preferences.moveList);
}

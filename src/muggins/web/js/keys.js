/** The keyboard's shortcuts, and the dialog that lists them. */

import { byId, dialogById, make } from "./dom.js";

/** @type {{key: string, does: string, action?: string, shown?: string}[]} */
const KEYS = [
  { key: "Tab", does: "Move through tiles and ends" },
  { key: "Enter", does: "Pick up a tile, or lay it" },
  { key: "escape", shown: "Esc", does: "Put it back, or stop planning", action: "putBack" },
  { key: "d", does: "Draw or pass, or stop an opening chain", action: "draw" },
  { key: "h", does: "Hint", action: "hint" },
  { key: "u", does: "Take back your last move", action: "takeBack" },
  { key: "n", does: "Deal anew", action: "dealAnew" },
  { key: "f", does: "Full screen", action: "fullScreen" },
  {
    key: "arrowleft",
    shown: "←",
    does: "The move before in a record; a tile leftwards in the rack",
    action: "stepBack",
  },
  {
    key: "arrowright",
    shown: "→",
    does: "The next move in a record; a tile rightwards in the rack",
    action: "stepOn",
  },
  { key: "arrowup", shown: "↑", does: "Flip a tile in Mexican Train's rack", action: "flip" },
  { key: "b", does: "Arrange the best chain in the rack", action: "bestChain" },
  { key: "?", does: "These keys", action: "keys" },
];

const WORK_OVER_A_RESULT = ["dealAnew", "fullScreen", "keys"];

/** @param {(action: string) => void} act */
export function watchKeys(act) {
  addEventListener("keydown", (event) => {
    // The focus moves on to the next move, so a held key would play the whole hand.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const action = KEYS.find(({ key }) => key === event.key.toLowerCase())?.action;
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (event.repeat && !action.startsWith("step")) return;
    if (event.target instanceof Element && event.target.matches("input, select")) return;
    const isCovered = WORK_OVER_A_RESULT.includes(action)
      ? "dialog[open]:not(#result)"
      : "dialog[open]";
    if (!document.querySelector(isCovered)) act(action);
  });
}

export function openKeys() {
  const rows = KEYS.flatMap(({ key, shown, does }) => [
    make("dt", {}, make("kbd", {}, shown ?? (key.length > 1 ? key : key.toUpperCase()))),
    make("dd", {}, does),
  ]);
  byId("key-list").replaceChildren(...rows);
  dialogById("keys").showModal();
}

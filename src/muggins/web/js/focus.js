/** Keeps the focus on the next move, for somebody who plays by keyboard. */

import { byId } from "./dom.js";
import { handButton } from "./hand.js";
import { stage } from "./stage.js";

let byKeyboard = false;

/** @param {HTMLElement | null | undefined} element */
export function leadKeyboardTo(element) {
  if (byKeyboard) element?.focus();
}

/** When the tile or button that had the focus is gone, the keyboard starts from the next move. */
export function keepFocusInPlay() {
  const { scene } = stage;
  const focused = document.activeElement;
  const isLost = focused === document.body || focused?.matches("#table :disabled, #table [hidden]");
  if (!isLost || !scene || scene.turn !== scene.you) return;
  const playable = scene.hand.find(({ plays }) => plays.length);
  leadKeyboardTo(playable ? handButton(playable.tile) : byId("draw"));
}

export function watchFocus() {
  addEventListener("keydown", () => (byKeyboard = true), { capture: true });
  addEventListener("pointerdown", () => (byKeyboard = false), { capture: true });
}

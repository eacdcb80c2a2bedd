/** Your tiles, as large as the rack has room for. */

/** @import {Scene} from "./types.js" */
import { byId, keepChildren, make } from "./dom.js";
import { showTile, UPRIGHT } from "./tile.js";

const SMALLEST_HALF = 27; // in pixels: smaller is too hard to touch
const MOST_ROWS = 6;

/** @param {number} tiles */
function fit(tiles) {
  const hand = byId("hand");
  const gap = Number.parseFloat(getComputedStyle(hand).columnGap);
  const largest = Math.min(66, innerHeight / 12.5, (hand.clientWidth + gap) / 7 - gap);
  const tallest = Math.max(2 * largest, innerHeight * 0.22);
  let half = 0;
  for (let rows = 1; rows <= MOST_ROWS; rows++) {
    const byWidth = (hand.clientWidth + gap) / Math.ceil(tiles / rows) - gap;
    const byHeight = Math.max(SMALLEST_HALF, ((tallest + gap) / rows - gap) / 2);
    half = Math.max(half, Math.min(largest, byWidth, byHeight));
  }
  hand.style.setProperty("--half", `${Math.floor(half)}px`);
  hand.style.setProperty("--one-row", `${2 * Math.floor(largest)}px`);
}

/**
 * Tiles that cannot be played stay within reach, so that they can say why.
 * @param {Scene} scene
 * @param {string | null} picked
 */
export function showHand(scene, picked) {
  const hand = byId("hand");
  hand.hidden = scene.you === null;
  hand.classList.toggle("choosing", scene.turn === scene.you);
  const tiles = scene.hand.map(({ tile }) => tile);
  const buttons = keepChildren(hand, tiles, (tile) =>
    showTile(make("button", { type: "button", "aria-label": tile }), tile, UPRIGHT),
  );
  scene.hand.forEach(({ tile, plays, why }, order) => {
    const button = /** @type {HTMLElement} */ (buttons[order]);
    button.ariaDisabled = String(!plays.length);
    button.ariaPressed = plays.length > 1 ? String(tile === picked) : null;
    button.title = why;
  });
  fit(tiles.length);
}

/** @param {string} tile */
export function handButton(tile) {
  return /** @type {HTMLElement | null} */ (byId("hand").querySelector(`[data-key="${tile}"]`));
}

/** Your tiles, as large as the rack has room for. */

/** @import {Scene} from "./types.js" */
import { byId, keepChildren, make } from "./dom.js";
import { chainLength, planOf } from "./plan.js";
import { showTile, UPRIGHT } from "./tile.js";

// In pixels. Smaller is hard to touch, but on a phone on its side the felt needs the room.
const smallestHalf = () => Math.min(27, innerHeight / 16);
const MOST_ROWS = 8;
const WORTH_A_ROW = 1.15; // how much larger another row must make the tiles

/**
 * @param {number} tiles
 * @param {boolean} flat whether they lie on their sides, as in the planning rack
 */
function fit(tiles, flat) {
  const hand = byId("hand");
  const gap = Number.parseFloat(getComputedStyle(hand).columnGap);
  const [wide, high] = flat ? [2, 1] : [1, 2]; // a tile, in halves
  /** @param {number} across */
  const halfFor = (across) => ((hand.clientWidth + gap) / across - gap) / wide;
  const largest = flat
    ? Math.min(48, Math.max(26, innerHeight / 17), halfFor(5))
    : Math.min(66, Math.max(36, innerHeight / 12.5), halfFor(7));
  const tallest = Math.max(2 * largest, innerHeight * (flat ? 0.17 : 0.22));
  let [half, across] = [0, 1];
  for (let rows = 1; rows <= MOST_ROWS && tiles; rows++) {
    const byHeight = Math.max(smallestHalf(), ((tallest + gap) / rows - gap) / high);
    const size = Math.floor(Math.min(largest, halfFor(Math.ceil(tiles / rows)), byHeight));
    if (size > half * WORTH_A_ROW) [half, across] = [size, Math.ceil(tiles / rows)];
  }
  hand.style.setProperty("--half", `${half}px`);
  hand.style.setProperty("--across", String(across));
  hand.style.setProperty("--one-row", `${2 * Math.floor(largest)}px`);
}

/**
 * The tiles in the order shown, each with its angle and whether it is in the planned chain.
 * @param {Scene} scene
 */
function arranged(scene) {
  if (scene.board.kind === "line" || !scene.table) {
    return scene.hand.map(({ tile }) => ({ tile, angle: UPRIGHT, linked: false }));
  }
  const plan = planOf(scene);
  const chain = chainLength(scene, plan);
  return plan.map(({ tile, flipped }, n) => ({
    tile,
    angle: flipped ? 180 : 0,
    linked: n < chain,
  }));
}

/**
 * Tiles that cannot be played stay within reach, so that they can say why.
 * @param {Scene} scene
 * @param {string | null} picked
 * @param {boolean} flipping whether a press flips a tile instead of laying it
 */
export function showHand(scene, picked, flipping) {
  const hand = byId("hand");
  hand.hidden = scene.you === null;
  hand.classList.toggle("choosing", scene.turn === scene.you);
  byId("plan").ariaPressed = String(flipping);
  byId("planning").hidden = !flipping;
  byId("latest").hidden = flipping;
  const tiles = arranged(scene);
  const keys = tiles.map(({ tile }) => tile);
  const buttons = keepChildren(hand, keys, (tile) =>
    make("button", { type: "button", "aria-label": tile }),
  );
  tiles.forEach(({ tile, angle, linked }, order) => {
    const button = showTile(/** @type {HTMLElement} */ (buttons[order]), tile, angle);
    const { plays = [], why = "" } = scene.hand.find((held) => held.tile === tile) ?? {};
    button.classList.toggle("linked", linked);
    button.classList.toggle("fits", plays.length > 0);
    button.ariaDisabled = String(!plays.length && !flipping);
    button.ariaPressed = plays.length > 1 && !flipping ? String(tile === picked) : null;
    button.title = flipping ? "" : why;
  });
  fit(tiles.length, scene.board.kind === "trains");
}

/** @param {string} tile */
export function handButton(tile) {
  return /** @type {HTMLElement | null} */ (byId("hand").querySelector(`[data-key="${tile}"]`));
}

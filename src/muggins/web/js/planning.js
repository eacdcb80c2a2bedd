/** Working on the planning rack: by dragging, tapping, the keys or the Best chain button. */

/** @import {Chain, Held} from "./types.js" */
/** @import {Point} from "./drag.js" */
import { byId, counted } from "./dom.js";
import { centreOf } from "./motion.js";
import { tell } from "./notice.js";
import * as plan from "./plan.js";
import { repaint, stage } from "./stage.js";

/** The scene, if it has a rack to plan on. */
export function rackScene() {
  const { scene } = stage;
  return scene?.table && scene.board.kind === "trains" ? scene : null;
}

function focusedTile() {
  const focused = document.activeElement;
  return focused instanceof HTMLElement && focused.closest("#hand") ? focused.dataset.key : null;
}

/** @param {string | null | undefined} tile */
export function flip(tile = focusedTile()) {
  const scene = rackScene();
  if (!scene || !tile) return;
  plan.flip(scene, tile);
  repaint();
  byId("rack-news").textContent = plan.describe(scene, tile);
}

/** @param {1 | -1} way */
export function shift(way) {
  const [scene, tile] = [rackScene(), focusedTile()];
  if (!scene || !tile) return;
  plan.moveTo(scene, tile, plan.planOf(scene).findIndex((each) => each.tile === tile) + way);
  repaint();
  byId("rack-news").textContent = plan.describe(scene, tile);
}

/**
 * The place in the rack that is nearest to a point.
 * @param {Point} at
 */
export function placeAt({ x, y }) {
  const distances = [...byId("hand").children].map((place) => {
    const centre = centreOf(place);
    return Math.hypot(centre.x - x, 2 * (centre.y - y));
  });
  return distances.indexOf(Math.min(...distances));
}

/** @param {number | null} place where a dragged tile would go */
export function aimInRack(place) {
  for (const [order, tile] of [...byId("hand").children].entries()) {
    tile.classList.toggle("aimed", order === place);
  }
}

/**
 * A tile dropped in the rack takes that place. One dragged across itself is flipped.
 * @param {string} tile
 * @param {Point} at
 */
export function dropInRack(tile, at) {
  const scene = rackScene();
  if (!scene) return;
  const place = placeAt(at);
  if (plan.planOf(scene)[place]?.tile === tile) plan.flip(scene, tile);
  else plan.moveTo(scene, tile, place);
}

export function toggleFlipping() {
  Object.assign(stage, { flipping: !stage.flipping, picked: null });
  tell("");
  repaint();
}

/** @param {Chain} chain */
export function showChain({ tiles, needed, start }) {
  const scene = rackScene();
  if (!scene) return;
  plan.startWith(scene, tiles);
  repaint();
  const size = counted(tiles.length, "tile");
  if (start === needed) tell(`Your best chain from ${start} has ${size}.`);
  else tell(`You have no ${needed} for your train, so this is your longest run: ${size}.`);
}

/**
 * A warning, if a move would cost the chain in the rack more than the tile that it lays.
 * @param {Held} held
 * @param {string} move
 */
export function harmToPlan({ tile, plays }, move) {
  const [scene, play] = [rackScene(), plays.find((each) => each.move === move)];
  if (!scene || !play) return "";
  const before = plan.chainLength(scene, plan.planOf(scene));
  const isBroken = plan.chainLengthAfter(scene, tile, play) < before - 1;
  return isBroken ? "It breaks the chain in your rack: press Best chain afterwards." : "";
}

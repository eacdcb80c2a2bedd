/** What a dragged tile does where it is let go. */

/** @import {Point} from "./drag.js" */
import { byId } from "./dom.js";
import { letGo, watchDrags } from "./drag.js";
import { centreOf } from "./motion.js";
import { tell } from "./notice.js";
import { offeredEnds, pick } from "./picking.js";
import { aimInRack, dropInRack, placeAt, rackScene } from "./planning.js";
import { heldTile, repaint, stage } from "./stage.js";
import { trainAt, whyNotOn } from "./trains.js";
import { play } from "./turn.js";

/** @param {Point} at */
const isOverRack = ({ y }) => y > byId("talk").getBoundingClientRect().top;

/**
 * The move that a tile let go here would make: on the train under it, or on a line's nearest end.
 * @param {string} tile
 * @param {Point | null} at
 */
function moveAt(tile, at) {
  if (!at || stage.picked !== tile) return null;
  const [scene, plays] = [rackScene(), heldTile(tile)?.plays ?? []];
  if (scene) return plays.find(({ end }) => end === trainAt(scene, at)?.end)?.move;
  if (isOverRack(at)) return null;
  /** @param {Element} end */
  const distance = (end) => Math.hypot(centreOf(end).x - at.x, centreOf(end).y - at.y);
  const [nearest] = offeredEnds().sort((a, b) => distance(a) - distance(b));
  return nearest?.dataset.move ?? plays[0]?.move;
}

/**
 * @param {string} tile
 * @param {Point} at on the felt
 */
function whyNotAt(tile, at) {
  const [scene, why] = [rackScene(), heldTile(tile)?.why ?? ""];
  if (!scene || scene.turn !== scene.you) return why;
  const train = trainAt(scene, at);
  return train ? whyNotOn(train, tile) : why || "Drop the tile on the train that you mean.";
}

export function watchDrops() {
  watchDrags({
    start(tile) {
      const held = heldTile(tile);
      if (!rackScene()) tell(held?.why ?? "");
      pick(held?.plays.length ? tile : null);
      return Boolean(stage.picked || rackScene());
    },
    move(tile, at) {
      const move = moveAt(tile, at);
      for (const end of offeredEnds()) end.classList.toggle("aimed", end.dataset.move === move);
      aimInRack(rackScene() && isOverRack(at) ? placeAt(at) : null);
    },
    drop(tile, at) {
      const move = moveAt(tile, at);
      aimInRack(null);
      if (move) return play(move);
      if (at && isOverRack(at)) dropInRack(tile, at);
      else if (at) tell(whyNotAt(tile, at));
      stage.picked = null;
      repaint(letGo);
    },
  });
}

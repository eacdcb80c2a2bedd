/** Picking up a tile and choosing its end, by a press or by a hint. */

/** @import {Hint} from "./types.js" */
import { byId } from "./dom.js";
import { letGo } from "./drag.js";
import { leadKeyboardTo } from "./focus.js";
import { handButton } from "./hand.js";
import { tell } from "./notice.js";
import { flip, harmToPlan } from "./planning.js";
import { heldTile, repaint, stage } from "./stage.js";
import { toggleFold, trainAt, whyNotOn } from "./trains.js";
import { play, sentAt } from "./turn.js";

const DOUBLE_CLICK_MS = 350;

let firstClickAt = 0;

/** @param {string | null} tile */
export function pick(tile) {
  stage.picked = tile;
  repaint();
}

/** Puts down whatever is under way: a notice, planning, or a tile that is picked up. */
export function putBack() {
  const { picked, flipping } = stage;
  tell("");
  if (!picked && !flipping) return;
  letGo();
  stage.flipping = false;
  pick(null);
  if (picked) leadKeyboardTo(handButton(picked));
}

export const offeredEnds = () =>
  /** @type {HTMLElement[]} */ ([...byId("board").querySelectorAll("[data-move]")]);

/** @param {Hint} hint */
export function showHint({ state, move, text }) {
  if (state !== stage.scene?.table?.state) return;
  const held = stage.scene.hand.find(({ plays }) => plays.some((each) => each.move === move));
  Object.assign(stage, { hinted: move, flipping: false });
  pick(held?.tile ?? null);
  const end = offeredEnds().find(({ dataset }) => dataset.move === move);
  if (held) leadKeyboardTo(end ?? handButton(held.tile));
  tell(`${text} ${held ? harmToPlan(held, move) : ""}`.trim(), { stays: true });
}

/** @param {string} tile */
function choose(tile) {
  const held = heldTile(tile);
  const [only, another] = held?.plays ?? [];
  if (!only) return tell(held?.why ?? "");
  if (!another) return play(only.move);
  if (stage.picked === tile) return putBack();
  tell("");
  pick(tile);
  leadKeyboardTo(offeredEnds()[0]);
}

/** @param {MouseEvent} click */
function pressFelt({ target, x, y }) {
  const { move, fold } = (target instanceof Element && target.closest("button")?.dataset) || {};
  if (move) return play(move);
  if (fold) {
    repaint(() => toggleFold(fold));
    return byId("trains")
      .querySelector(`[data-key="${fold}"]`)
      ?.scrollIntoView({ block: "nearest" });
  }
  const train = stage.scene && trainAt(stage.scene, { x, y });
  if (train && stage.picked) tell(whyNotOn(train, stage.picked));
  else putBack();
}

/**
 * The second half of a double click would land on whatever the first half put under the pointer.
 * @param {MouseEvent} click
 */
function ignoreDoubleClick(click) {
  if (click.detail < 2 || click.timeStamp - firstClickAt > DOUBLE_CLICK_MS) {
    firstClickAt = click.timeStamp;
    return;
  }
  if (!(click.target instanceof Element) || !click.target.closest("#hand, #draw")) return;
  click.stopPropagation();
  if (sentAt >= firstClickAt) tell("That was a double click, so only the first click counted.");
}

export function watchPresses() {
  byId("table").addEventListener("click", ignoreDoubleClick, { capture: true });
  byId("hand").addEventListener("click", ({ target }) => {
    const tile = target instanceof HTMLElement && target.closest("button")?.dataset.key;
    if (tile && stage.flipping) flip(tile);
    else if (tile) choose(tile);
  });
  byId("board").addEventListener("click", pressFelt);
}

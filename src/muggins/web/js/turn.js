/** Your turn: picking up a tile, choosing its end, drawing and passing. */

/** @import {Hint} from "./types.js" */
/** @import {Point} from "./drag.js" */
import { byId } from "./dom.js";
import { letGo, watchDrags } from "./drag.js";
import { handButton } from "./hand.js";
import { reconnect, send } from "./link.js";
import { preferences } from "./memory.js";
import { centreOf } from "./motion.js";
import { tell } from "./notice.js";
import { aimInRack, dropInRack, flip, placeAt, rackScene } from "./planning.js";
import { heldTile, repaint, stage } from "./stage.js";
import { toggleFold } from "./trains.js";

const DOUBLE_CLICK_MS = 350;
const PATIENCE_MS = 6000; // for an answer, before the connection is taken for dead

let awaiting = 0; // a timer, while a request is unanswered
let autoDraw = 0;
let lastClick = { at: 0, moved: false };
let byKeyboard = false;

/**
 * Sends a request that answers the state on the screen.
 * @param {object} request
 */
export function request(request) {
  const table = stage.scene?.table;
  if (!table || awaiting) return;
  tell("");
  if (!send({ ...request, state: table.state })) {
    letGo();
    return tell("That was not played, since the connection is down.");
  }
  lastClick.moved = true;
  awaiting = setTimeout(reconnect, PATIENCE_MS);
}

/** @param {string} move */
const play = (move) => request({ type: "play", move });

/** Call this whenever the server has spoken, once the screen is up to date. */
export function answered() {
  if (awaiting) letGo();
  clearTimeout(awaiting);
  awaiting = 0;
  pressDrawIfWanted();
  keepFocusInPlay();
}

export function pressDrawIfWanted() {
  clearTimeout(autoDraw);
  if (preferences.autoDraw && stage.scene?.stuck && !hasPlay()) {
    autoDraw = setTimeout(drawOrPass, 600 * Number(preferences.pace));
  }
}

const hasPlay = () => stage.scene?.hand.some(({ plays }) => plays.length);

/** When the tile or button that had the focus is gone, the keyboard starts from the next move. */
function keepFocusInPlay() {
  const { scene } = stage;
  const focused = document.activeElement;
  const isLost = focused === document.body || focused?.matches("#table :disabled, #table [hidden]");
  if (!byKeyboard || !isLost || !scene || scene.turn !== scene.you) return;
  const playable = scene.hand.find(({ plays }) => plays.length);
  (playable ? handButton(playable.tile) : byId("draw"))?.focus();
}

export function drawOrPass() {
  const { scene } = stage;
  if (!scene?.table || scene.result) return;
  if (scene.stuck) play(scene.stuck);
  else
    tell(
      hasPlay() ? "You have a tile that fits, so you must lay one." : "It is not your turn yet.",
    );
}

export function takeBack() {
  // A draw that is pressed for you would only be pressed again.
  request({ type: "take-back", to_a_tile: preferences.autoDraw });
}

/** @param {string | null} tile */
function pick(tile) {
  stage.picked = tile;
  repaint();
}

export function putBack() {
  const { picked } = stage;
  tell("");
  if (!picked) return;
  letGo();
  pick(null);
  if (byKeyboard) handButton(picked)?.focus();
}

/** @param {Hint} hint */
export function showHint({ state, move, text }) {
  if (state !== stage.scene?.table?.state) return;
  const held = stage.scene.hand.find(({ plays }) => plays.some((each) => each.move === move));
  Object.assign(stage, { hinted: move, flipping: false });
  pick(held?.tile ?? null);
  if (byKeyboard && held) (offeredEnds().find(isHinted) ?? handButton(held.tile))?.focus();
  tell(text, { stays: true });
}

const offeredEnds = () =>
  /** @type {HTMLElement[]} */ ([...byId("board").querySelectorAll("[data-move]")]);

/** @param {HTMLElement} end */
const isHinted = (end) => end.dataset.move === stage.hinted;

/** @param {string} tile */
function choose(tile) {
  const held = heldTile(tile);
  const [only, another] = held?.plays ?? [];
  if (!only) return tell(held?.why ?? "");
  if (!another) return play(only.move);
  if (stage.picked === tile) return putBack();
  tell("");
  pick(tile);
  if (byKeyboard) offeredEnds()[0]?.focus();
}

/** @param {Point} at */
const isOverRack = ({ y }) => y > byId("status").getBoundingClientRect().top;

/**
 * The move that a tile let go at this point would make: the nearest end, anywhere on the felt.
 * @param {string} tile
 * @param {Point | null} at
 */
function moveAt(tile, at) {
  if (!at || stage.picked !== tile || isOverRack(at)) return null;
  /** @param {Element} end */
  const distance = (end) => Math.hypot(centreOf(end).x - at.x, centreOf(end).y - at.y);
  const [nearest] = offeredEnds().sort((a, b) => distance(a) - distance(b));
  return nearest?.dataset.move ?? heldTile(tile)?.plays[0]?.move ?? null;
}

/**
 * The second half of a double click would land on whatever the first half put under the pointer.
 * @param {MouseEvent} click
 */
function ignoreDoubleClick(click) {
  if (click.detail < 2 || click.timeStamp - lastClick.at > DOUBLE_CLICK_MS) {
    lastClick = { at: click.timeStamp, moved: false };
    return;
  }
  if (!(click.target instanceof Element) || !click.target.closest("#hand, #draw")) return;
  click.stopPropagation();
  if (lastClick.moved) tell("That was a double click, so only the first click counted.");
}

export function watchTurn() {
  addEventListener("keydown", () => (byKeyboard = true), { capture: true });
  addEventListener("pointerdown", () => (byKeyboard = false), { capture: true });
  byId("table").addEventListener("click", ignoreDoubleClick, { capture: true });
  byId("hand").addEventListener("click", ({ target }) => {
    const tile = target instanceof HTMLElement && target.closest("button")?.dataset.key;
    if (tile && stage.flipping) flip(tile);
    else if (tile) choose(tile);
  });
  byId("board").addEventListener("click", ({ target }) => {
    const { move, fold } = (target instanceof Element && target.closest("button")?.dataset) || {};
    if (move) return play(move);
    if (!fold) return putBack();
    toggleFold(fold);
    repaint();
  });
  watchDrags({
    start(tile) {
      const held = heldTile(tile);
      if (!rackScene()) tell(held?.why ?? "");
      pick(held?.plays.length && !stage.flipping ? tile : null);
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
      else if (at) tell(heldTile(tile)?.why ?? "");
      stage.picked = null;
      repaint(letGo);
    },
  });
}

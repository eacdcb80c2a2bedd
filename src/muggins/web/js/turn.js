/** Your turn: sending a move, drawing, passing and taking back. */

import { tutorAllows } from "./coach.js";
import { letGo } from "./drag.js";
import { keepFocusInPlay } from "./focus.js";
import { reconnect, send } from "./link.js";
import { preferences } from "./memory.js";
import { tell } from "./notice.js";
import { repaint, stage } from "./stage.js";

const PATIENCE_MS = 6000; // for an answer, before the connection is taken for dead

let awaiting = 0; // a timer, while a request is unanswered
let autoDraw = 0;
/** When the last request was sent, on the clock of events. */
export let sentAt = 0;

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
  sentAt = performance.now();
  awaiting = setTimeout(reconnect, PATIENCE_MS);
}

/** @param {string} move */
export async function play(move) {
  if (preferences.tutor && !(await tutorAllows(move))) return repaint(letGo);
  request({ type: "play", move });
}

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

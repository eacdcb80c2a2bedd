/** The controls for going through a record move by move. */

/** @import {Scene} from "./types.js" */
import { byId, capitalised, inputById, make } from "./dom.js";
import { send } from "./link.js";

const LAST_MOVE = 9999; // the server stops at the end of a deal

/** @type {Scene["record"]} */
let position = null;

/**
 * @param {number} deal
 * @param {number} moves
 */
export const goTo = (deal, moves, faceUp = position?.faceUp) =>
  send({ type: "step", deal, moves, face_up: faceUp });

export const turnHands = () => position && goTo(position.deal, position.move, !position.faceUp);

/** @param {Scene} scene */
export function showStepper({ record, noun }) {
  position = record;
  byId("stepper").hidden = !record;
  if (!record) return;
  byId("face-up").ariaPressed = String(record.faceUp);
  const [deals, moves] = [inputById("step-deal"), inputById("step-move")];
  const label = capitalised(noun);
  if (deals.children.length !== record.deals || deals.ariaLabel !== label) {
    deals.ariaLabel = label;
    const option = (/** @type {number} */ deal) =>
      make("option", { value: deal }, `${label} ${deal}`);
    deals.replaceChildren(...Array.from({ length: record.deals }, (_, n) => option(n + 1)));
  }
  deals.value = String(record.deal);
  deals.onchange = () => goTo(Number(deals.value), 0);
  moves.max = String(record.moves);
  if (!moves.matches(":active")) moves.value = String(record.move);
  moves.ariaValueText = `Move ${record.move} of ${record.moves}`;
  moves.oninput = () => goTo(record.deal, Number(moves.value));
}

/** @param {1 | -1} way */
export function step(way) {
  if (!position) return;
  const { deal, deals, move, moves } = position;
  if (move + way >= 0 && move + way <= moves) {
    // Counted at once, so that quick presses add up before the server has answered.
    position = { ...position, move: move + way };
    goTo(deal, move + way);
  } else if (deal + way >= 1 && deal + way <= deals) {
    goTo(deal + way, way > 0 ? 0 : LAST_MOVE);
  }
}

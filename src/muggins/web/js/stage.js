/** Puts a scene on the screen, moving from the one before. */

/** @import {Play, Scene} from "./types.js" */
import { byId } from "./dom.js";
import { showHand } from "./hand.js";
import { offerEnds, resetCamera, showLine } from "./line.js";
import { preferences } from "./memory.js";
import { cheer, gliding, hushCheer } from "./motion.js";
import { showMoves } from "./moves.js";
import { showScoreboard } from "./scoreboard.js";
import { seatElement, showSeats } from "./seats.js";
import { soundOf } from "./sound.js";
import { showStepper } from "./stepper.js";
import { clearTrains, offerTrains, showTrains } from "./trains.js";

/**
 * All that the screen depends on.
 * @type {{scene: Scene | null, picked: string | null, hinted: string | null, flipping: boolean}}
 */
export const stage = { scene: null, picked: null, hinted: null, flipping: false };

/** @param {string | null} tile */
export const heldTile = (tile) => stage.scene?.hand.find((held) => held.tile === tile);

/**
 * @param {Scene} scene
 * @param {Play[]} plays those of the tile that is picked up
 */
function showBoard(scene, plays) {
  const { board } = scene;
  if (board.kind === "line") {
    showLine(scene, board);
    offerEnds(board, plays);
  } else {
    showTrains(scene, board);
    offerTrains(board, plays);
  }
}

function paint() {
  const { scene, picked, hinted } = stage;
  const root = document.documentElement;
  root.dataset.theme = preferences.theme;
  if (picked) hushCheer();
  if (!scene) return;
  const usualPips = scene.rules.set === "6" ? "black" : "colour";
  root.dataset.pips = preferences.pips === "auto" ? usualPips : preferences.pips;
  byId("table").dataset.state = `${dealOf(scene)} ${scene.table?.state ?? scene.moves}`;
  root.dataset.board = scene.board.kind;
  showScoreboard(scene);
  showStepper(scene);
  showMoves(scene);
  showSeats(scene);
  showHand(scene, picked, stage.flipping);
  // The board comes last, since it gets whatever room is left.
  showBoard(scene, heldTile(picked)?.plays ?? []);
  const hintedTile = scene.hand.find(({ plays }) => plays.some(({ move }) => move === hinted));
  for (const button of byId("table").querySelectorAll("button")) {
    const { key } = button.dataset;
    button.classList.toggle(
      "hinted",
      key !== undefined && [hinted, hintedTile?.tile].includes(key),
    );
  }
}

/** Shows the same scene again, after a change of choice, preference or size. */
export function repaint(first = () => {}) {
  gliding(() => {
    first();
    paint();
  });
}

/** @param {Scene} scene */
const dealOf = (scene) => `${scene.table?.id} ${scene.deal}`;

/** @param {Scene} scene */
export function present(scene) {
  const before = stage.scene;
  const dealing = !before || dealOf(before) !== dealOf(scene);
  const isSameState = !dealing && before.moves === scene.moves;
  const move = !dealing && before.moves + 1 === scene.moves ? scene.last : null;
  if (dealing) {
    resetCamera();
    clearTrains();
    for (const id of ["line", "hand"]) byId(id).replaceChildren();
  }
  if (dealing || scene.result) stage.flipping = false;
  Object.assign(stage, { scene }, isSameState ? {} : { picked: null, hinted: null });

  /** @param {HTMLElement} place */
  function from(place) {
    if (place.closest("#board")) return move && seatElement(move.seat);
    return (dealing && !scene.moves) || move?.kind === "draw" ? byId("boneyard") : null;
  }
  gliding(paint, { from, dealing });

  if (move) soundOf(move);
  const scorer = move?.points && byId("board").querySelector(`[data-key="${move.tile}"]`);
  if (scorer) cheer(scorer, move.points);
}

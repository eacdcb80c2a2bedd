/** Wires the buttons and keys to what they do, and starts the page. */

import { consultCoach } from "./coach.js";
import { byId } from "./dom.js";
import { watchDrops } from "./dropping.js";
import { watchFocus } from "./focus.js";
import { arrive } from "./hearing.js";
import { openKeys, watchKeys } from "./keys.js";
import { resetCamera } from "./line.js";
import { draft, openMenu } from "./menu.js";
import { tell } from "./notice.js";
import { putBack, watchPresses } from "./picking.js";
import * as planning from "./planning.js";
import { openResult } from "./result.js";
import { openSheet } from "./sheet.js";
import { closePanel, openPanel, placePanel, togglePanel } from "./side.js";
import { repaint, stage } from "./stage.js";
import * as statistics from "./statistics-dialog.js";
import { step, turnHands } from "./stepper.js";
import * as turn from "./turn.js";
import {
  dealAnew,
  goOn,
  openFile,
  revisit,
  sayHello,
  sendOrTell,
  sitDown,
  startGame,
  tryAgain,
  visit,
  wouldGiveUp,
} from "./visit.js";

const RESHAPE = 1.25; // the line is laid out afresh when the table's shape changes by this factor

function preferencesChanged() {
  sayHello();
  repaint();
  consultCoach();
  turn.pressDrawIfWanted();
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
  else tell("This browser has no full screen.");
}

/** @type {Record<string, () => void>} named by `data-do` in the page, and by the keys */
const ACTIONS = {
  bestChain: () => planning.rackScene() && sendOrTell({ type: "chain" }),
  close() {},
  closePanel,
  closeRecord: sitDown,
  coach: () => openPanel("analysis"),
  dealAnew,
  draw: turn.drawOrPass,
  exportStatistics: statistics.exportStatistics,
  faceUp: turnHands,
  flip: planning.flip,
  fullScreen: toggleFullScreen,
  goOn,
  hint: () => sendOrTell({ type: "hint" }),
  history: () => sendOrTell({ type: "history" }),
  importStatistics: statistics.importStatistics,
  keys: openKeys,
  menu: () => openMenu(visit.menu, wouldGiveUp() ? visit.atTable : null, preferencesChanged),
  moves: () => openPanel("move-list"),
  open: openFile,
  plan: planning.toggleFlipping,
  putBack,
  resetStatistics: statistics.resetStatistics,
  result: () => stage.scene && openResult(stage.scene),
  review: () => revisit(stage.scene?.table?.id),
  save: () => sendOrTell({ type: "save" }),
  sheet: () => openSheet(stage.scene),
  statistics: () => statistics.openStatistics(visit.menu, stage.scene),
  stepBack: () => (stage.scene?.record ? step(-1) : planning.shift(-1)),
  stepOn: () => (stage.scene?.record ? step(1) : planning.shift(1)),
  takeBack: turn.takeBack,
  togglePanel,
  tryAgain,
};

function watchButtons() {
  addEventListener("click", ({ target }) => {
    // A click on a dialog itself, and on nothing in it, is a click on its backdrop.
    if (target instanceof HTMLDialogElement && target.id !== "result") return target.close();
    const button = target instanceof Element ? target.closest("button") : null;
    const action = button?.dataset.do;
    if (!action) return;
    if (action === "close" || button.closest("#menu, #result")) button.closest("dialog")?.close();
    ACTIONS[action]?.();
  });
  byId("new-match").addEventListener("submit", (event) => {
    event.preventDefault();
    startGame(structuredClone(draft));
  });
}

/** @param {string} id */
const shapeOf = (id) => byId(id).clientWidth / Math.max(1, byId(id).clientHeight);

/** A growing hand only zooms the line. A turned phone or a resized window lays it out again. */
function watchShape() {
  let shape = shapeOf("table");
  new ResizeObserver(() => {
    resetCamera();
    repaint();
    if (Math.max(shape / shapeOf("table"), shapeOf("table") / shape) < RESHAPE) return;
    shape = shapeOf("table");
    sayHello(shapeOf("board"));
  }).observe(byId("table"));
  new ResizeObserver(() => repaint()).observe(byId("board"));
}

placePanel();
repaint();
watchButtons();
watchKeys((action) => ACTIONS[action]?.());
watchFocus();
watchPresses();
watchDrops();
watchShape();
// The seats are not drawn yet, and will take about this share of the felt's height.
arrive(() => shapeOf("board") / 0.8);

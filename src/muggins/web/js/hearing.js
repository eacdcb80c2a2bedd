/** What the page does with each message from the server. */

/** @import {Message, Refusal, Scene, Seated} from "./types.js" */
import { consultCoach, forgetQuestions, hearCoach } from "./coach.js";
import { dialogById } from "./dom.js";
import { download, timestamp } from "./files.js";
import { openHistory } from "./history.js";
import { connect, send } from "./link.js";
import { preferences, recall, remember, USUAL_CHOICES } from "./memory.js";
import { prefersStill } from "./motion.js";
import { ask, closeDialogs, tell } from "./notice.js";
import { showHint } from "./picking.js";
import { settle } from "./plan.js";
import { showChain } from "./planning.js";
import { openResult } from "./result.js";
import { openPanel } from "./side.js";
import { present, stage } from "./stage.js";
import { count, uncount } from "./statistics.js";
import { goTo } from "./stepper.js";
import { answered } from "./turn.js";
import {
  complain,
  revisit,
  sayHello,
  sendOrTell,
  sitDown,
  startGame,
  visit,
  wouldGiveUp,
} from "./visit.js";

const LAST_LOOK_MS = 1100; // at the last tile, before the result covers it

/** @type {ArrayBuffer | null} the record on the screen */
let shown = null;
let resultTimer = 0;

/** @param {Seated} yours the seat that an opened file leads to */
async function resume({ table, token }) {
  visit.offered = null;
  const cost = `That gives up the ${visit.atTable?.noun} in play, which counts as a loss.`;
  const givesUp = table !== visit.seat?.table && wouldGiveUp();
  if (givesUp && !(await ask("Go back to that table?", cost, "Go back"))) return;
  sendOrTell({ type: "sit", table, token });
  tell("You are back at that table, as it now stands.");
}

/** A browser sits at one table, so a tab follows when another moves on. */
function followOtherTabs() {
  const latest = recall("seat");
  if (!latest || latest.table === visit.seat?.table) return;
  [visit.seat, visit.atTable] = [latest, null];
  if (!shown) sitDown();
}

/** @param {Scene} scene */
function keepStatistics(scene) {
  try {
    const isOtherTable = visit.atTable?.table?.id !== scene.table?.id;
    if (isOtherTable && visit.atTable && !visit.atTable.result) count(visit.atTable);
    if (isOtherTable && wouldGiveUp())
      tell(`The ${visit.atTable?.noun} that you left counts as a loss.`);
    if (scene.result) count(scene);
    else if (isOtherTable) uncount(scene);
  } catch (error) {
    tell(`This ${scene.noun} is not in your statistics: ${/** @type {Error} */ (error).message}.`);
  }
}

/** @param {Scene} scene */
function see(scene) {
  const before = stage.scene;
  const isOtherTable = before?.table?.id !== scene.table?.id;
  if (before?.record && !scene.record) tell("");
  if (stage.hinted && (isOtherTable || before?.table?.state !== scene.table?.state)) tell("");
  if (scene.table) {
    keepStatistics(scene);
    visit.atTable = scene;
    if (scene.board.kind === "trains") settle(scene);
  }
  if (!scene.record || scene.record.table) shown = null;
  else if (visit.offered) [shown, visit.offered] = [visit.offered.bytes, null];
  if (before && isOtherTable) closeDialogs();
  if (!scene.result) {
    clearTimeout(resultTimer);
    dialogById("result").close();
  } else if (scene.table && before?.table?.state !== scene.table.state) {
    const pause = prefersStill() ? 0.5 : 1;
    const delay = before ? LAST_LOOK_MS * pause * Math.min(1, Number(preferences.pace)) : 0;
    resultTimer = setTimeout(openResult, delay, scene);
  }
  if (scene.isNew) forgetQuestions();
  if (isOtherTable && scene.table?.isPractice)
    tell("This is practice. History, in the menu, resumes your match.");
  present(scene);
  if (scene.isNew && scene.record?.table) openPanel("analysis");
  consultCoach();
}

/** @param {Refusal} refusal */
function hearRefusal({ about, text }) {
  if (about === "open") {
    tell(`${visit.offered?.name} was not opened. ${text}`);
    visit.offered = null;
  } else if (about === "sit") {
    // Nobody gave that deal up: it is in some other data folder.
    visit.atTable = null;
    startGame();
    tell(`${text} Here is a new one.`);
  } else {
    complain(text);
    const hasNoGame = about === "new" && !stage.scene && visit.trying !== USUAL_CHOICES;
    visit.trying = null;
    if (hasNoGame) startGame(USUAL_CHOICES);
  }
}

/** @param {Message} message */
function heard(message) {
  if (message.type === "coach") return hearCoach(message);
  if (message.type === "scene") see(message);
  else if (message.type === "hint") showHint(message);
  else if (message.type === "history") openHistory(message, stage.scene?.title ?? "", revisit);
  else if (message.type === "chain") showChain(message);
  else if (message.type === "refused") hearRefusal(message);
  else if (message.type === "saved") download(`muggins-${timestamp()}.dom`, message.record);
  else if (message.type === "yours") resume(message);
  else {
    visit.seat = { table: message.table, token: message.token };
    remember("seat", visit.seat);
    // Choices are kept only once they have made a game, so a bad one never lingers.
    if (visit.trying) remember("choices", visit.trying);
    visit.trying = null;
  }
  answered();
}

/** @param {() => number} measureFelt */
export async function arrive(measureFelt) {
  visit.menu = await (await fetch("page/menu")).json();
  addEventListener("storage", followOtherTabs);
  connect({
    heard,
    opened() {
      forgetQuestions();
      tell("");
      sayHello(stage.scene ? undefined : measureFelt());
      const position = stage.scene?.record;
      if (!shown || !position) return sitDown();
      send(shown);
      goTo(position.deal, position.move);
    },
  });
}

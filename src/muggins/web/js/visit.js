/** This page's visit to the server: sitting down, starting games, opening files, hearing back. */

/** @import {Menu, Message, Refusal, Scene, Seated} from "./types.js" */
/** @import {Choices} from "./memory.js" */
import { byId, dialogById } from "./dom.js";
import { chooseFile, download, timestamp } from "./files.js";
import { connect, send } from "./link.js";
import { browserId, choices, preferences, recall, remember, USUAL_CHOICES } from "./memory.js";
import { newGameRequest } from "./menu.js";
import { prefersStill } from "./motion.js";
import { ask, closeDialogs, tell } from "./notice.js";
import { settle } from "./plan.js";
import { showChain } from "./planning.js";
import { openResult } from "./result.js";
import { present, stage } from "./stage.js";
import { count, uncount } from "./statistics.js";
import { goTo } from "./stepper.js";
import { answered, request, showHint } from "./turn.js";

const LAST_LOOK_MS = 1100; // at the last tile, before the result covers it

/** @type {Menu} */
export let menu = { games: [], levels: [] };
/** @type {Scene | null} the latest from your table, also while a record is open */
let atTable = null;
/** @type {{name: string, bytes: ArrayBuffer} | null} the file last sent to be opened */
let offered = null;
/** @type {ArrayBuffer | null} the record on the screen */
let shown = null;
/** @type {{table: string, token: string} | null} kept here too, since another tab may move on */
let seat = recall("seat");
/** @type {Choices | null} those of the game last asked for */
let trying = null;
let aspect = 1;
let resultTimer = 0;

/** @param {object} message */
export function sendOrTell(message) {
  if (!send(message)) complain("That has to wait until the connection is back.");
}

/** @param {string} text */
function complain(text) {
  if (dialogById("menu").open) byId("menu-error").textContent = text;
  else tell(text);
}

/** @param {number} [felt] its width over its height, if that has changed */
export function sayHello(felt = aspect) {
  aspect = Math.min(8, Math.max(0.2, felt));
  send({ type: "hello", browser: browserId(), aspect, pace: Number(preferences.pace) });
}

export function startGame(chosen = choices()) {
  trying = chosen;
  sendOrTell(newGameRequest(menu, chosen));
}

export function sitDown() {
  if (seat) sendOrTell({ type: "sit", ...seat });
  else startGame();
}

export const wouldGiveUp = () =>
  Boolean(atTable?.table?.moved && !atTable.result && !atTable.table.takenBack);

export async function dealAnew() {
  const { isMatch, result, moves = 0, deal = 1 } = atTable ?? {};
  if (isMatch && !result?.match && (moves > 0 || deal > 1)) {
    const cost = wouldGiveUp() ? ", and the deal in play counts as a loss" : "";
    if (!(await ask("Start a new match?", `This match ends here${cost}.`, "New match"))) return;
  }
  startGame();
}

export function goOn() {
  if (stage.scene?.result?.final) startGame();
  else request({ type: "next" });
}

export function openFile() {
  chooseFile(async (file) => {
    offered = { name: file.name, bytes: await file.arrayBuffer() };
    sendOrTell(offered.bytes);
  }, tell);
}

/** @param {Seated} yours the seat that an opened file leads to */
async function resume({ table, token }) {
  offered = null;
  const cost = "That gives up the deal in play, which counts as a loss.";
  const givesUp = table !== seat?.table && wouldGiveUp();
  if (givesUp && !(await ask("Go back to the saved table?", cost, "Go back"))) return;
  sendOrTell({ type: "sit", table, token });
  tell("You are back at that table, as it now stands.");
}

/** A browser sits at one table, so a tab follows when another moves on. */
function followOtherTabs() {
  const latest = recall("seat");
  if (!latest || latest.table === seat?.table) return;
  [seat, atTable] = [latest, null];
  if (!shown) sitDown();
}

/** @param {Scene} scene */
function keepStatistics(scene) {
  try {
    const isOtherTable = atTable?.table?.id !== scene.table?.id;
    if (isOtherTable && atTable && !atTable.result) count(atTable);
    if (isOtherTable && wouldGiveUp()) tell("The deal that you left counts as a loss.");
    if (scene.result) count(scene);
    else if (isOtherTable) uncount(scene);
  } catch (error) {
    tell(`This deal is not in your statistics: ${/** @type {Error} */ (error).message}.`);
  }
}

/** @param {Scene} scene */
function see(scene) {
  const before = stage.scene;
  if (scene.table) {
    keepStatistics(scene);
    atTable = scene;
    if (scene.board.kind === "trains") settle(scene);
  }
  if (!scene.record) shown = null;
  else if (offered) [shown, offered] = [offered.bytes, null];
  if (before && before.table?.id !== scene.table?.id) closeDialogs();
  if (stage.hinted && before?.table?.state !== scene.table?.state) tell("");
  if (!scene.result) {
    clearTimeout(resultTimer);
    dialogById("result").close();
  } else if (scene.table && before?.table?.state !== scene.table.state) {
    const pause = prefersStill() ? 0.5 : 1;
    const delay = before ? LAST_LOOK_MS * pause * Math.min(1, Number(preferences.pace)) : 0;
    resultTimer = setTimeout(openResult, delay, scene);
  }
  present(scene);
}

/** @param {Refusal} refusal */
function hearRefusal({ about, text }) {
  if (about === "open") {
    tell(`${offered?.name} was not opened. ${text}`);
    offered = null;
  } else if (about === "sit") {
    // Nobody gave that deal up: it is in some other data folder.
    atTable = null;
    startGame();
    tell(`${text} Here is a new one.`);
  } else {
    complain(text);
    const hasNoGame = about === "new" && !stage.scene && trying !== USUAL_CHOICES;
    trying = null;
    if (hasNoGame) startGame(USUAL_CHOICES);
  }
}

/** @param {Message} message */
function heard(message) {
  if (message.type === "scene") see(message);
  else if (message.type === "hint") showHint(message);
  else if (message.type === "chain") showChain(message);
  else if (message.type === "refused") hearRefusal(message);
  else if (message.type === "saved") download(`muggins-${timestamp()}.dom`, message.record);
  else if (message.type === "yours") resume(message);
  else {
    seat = { table: message.table, token: message.token };
    remember("seat", seat);
    // Choices are kept only once they have made a game, so a bad one never lingers.
    if (trying) remember("choices", trying);
    trying = null;
  }
  answered();
}

/** @param {() => number} measureFelt */
export async function arrive(measureFelt) {
  menu = await (await fetch("page/menu")).json();
  addEventListener("storage", followOtherTabs);
  connect({
    heard,
    opened() {
      tell("");
      sayHello(stage.scene ? aspect : measureFelt());
      const position = stage.scene?.record;
      if (!shown || !position) return sitDown();
      send(shown);
      goTo(position.deal, position.move);
    },
  });
}

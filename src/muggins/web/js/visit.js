/** This page's visit to the server: sitting down, starting games and opening files. */

/** @import {Menu, Scene} from "./types.js" */
/** @import {Choices} from "./memory.js" */
import { byId, dialogById } from "./dom.js";
import { chooseFile } from "./files.js";
import { send } from "./link.js";
import { browserId, choices, preferences, recall } from "./memory.js";
import { newGameRequest } from "./menu.js";
import { ask, tell } from "./notice.js";
import { stage } from "./stage.js";
import { request } from "./turn.js";

/**
 * @typedef {object} Visit
 * @property {Menu} menu
 * @property {Scene | null} atTable the latest from your table, also while a record is open
 * @property {{name: string, bytes: ArrayBuffer} | null} offered the file last sent to be opened
 * @property {{table: string, token: string} | null} seat kept here, since another tab may move on
 * @property {Choices | null} trying those of the game last asked for
 */

/** @type {Visit} */
export const visit = {
  menu: { games: [], levels: [] },
  atTable: null,
  offered: null,
  seat: recall("seat"),
  trying: null,
};
let aspect = 1;

/** @param {object} message */
export function sendOrTell(message) {
  if (!send(message)) complain("That has to wait until the connection is back.");
}

/** @param {string} text */
export function complain(text) {
  if (dialogById("menu").open) byId("menu-error").textContent = text;
  else tell(text);
}

/** @param {number} [felt] its width over its height, if that has changed */
export function sayHello(felt = aspect) {
  aspect = Math.min(8, Math.max(0.2, felt));
  send({ type: "hello", browser: browserId(), aspect, pace: Number(preferences.pace) });
}

export function startGame(chosen = choices()) {
  visit.trying = chosen;
  sendOrTell(newGameRequest(visit.menu, chosen));
}

export function sitDown() {
  if (visit.seat) sendOrTell({ type: "sit", ...visit.seat });
  else startGame();
}

export const wouldGiveUp = () =>
  Boolean(visit.atTable?.table?.moved && !visit.atTable.result && !visit.atTable.table.takenBack);

export async function dealAnew() {
  const { isMatch, noun, result, moves = 0, deal = 1 } = visit.atTable ?? {};
  if (isMatch && !result?.match && (moves > 0 || deal > 1)) {
    const cost = wouldGiveUp() ? `, and the ${noun} in play counts as a loss` : "";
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
    visit.offered = { name: file.name, bytes: await file.arrayBuffer() };
    sendOrTell(visit.offered.bytes);
  }, tell);
}

/** @param {string | undefined} table */
export const revisit = (table, type = "review") => sendOrTell({ type, table });

export async function tryAgain() {
  const cost = `That gives up the ${visit.atTable?.noun} in play, which counts as a loss.`;
  if (wouldGiveUp() && !(await ask("Play on from here?", cost, "Play on"))) return;
  sendOrTell({ type: "again", level: choices().level });
}

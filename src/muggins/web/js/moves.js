/** The move list: beside the table where there is room, and otherwise over it. */

/** @import {Scene, Turn} from "./types.js" */
import { byId, keepChildren, make, unbroken } from "./dom.js";
import { prefer, preferences } from "./memory.js";

const hasRoom = matchMedia("(width >= 1100px)");

/** @param {Turn} turn */
function row({ seat, name, text, count, points }) {
  const figure = points
    ? make("span", { class: "points" }, `+${points}`)
    : make("small", { title: "The count" }, count ?? "");
  return make(
    "li",
    {},
    make("span", {}, make("b", { "data-colour": seat }, name), ...unbroken(` ${text}`)),
    " ",
    figure,
  );
}

/** @param {Scene} scene */
export function showMoves({ turns }) {
  const list = byId("move-list");
  const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  const keys = turns.map((turn, order) => JSON.stringify([order, turn]));
  keepChildren(list, keys, (key) => row(/** @type {Turn} */ (turns[keys.indexOf(key)])));
  if (wasAtEnd) list.scrollTop = list.scrollHeight;
}

export function toggleMoves() {
  const show = Boolean(byId("moves").hidden);
  byId("moves").hidden = !show;
  byId("move-list").scrollTop = byId("move-list").scrollHeight;
  if (hasRoom.matches) prefer({ moveList: show });
  else if (show) byId("move-list").focus();
}

export function placeMoves() {
  hasRoom.onchange = placeMoves;
  byId("moves").hidden = !(hasRoom.matches && preferences.moveList);
}

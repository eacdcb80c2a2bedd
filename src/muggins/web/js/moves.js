/** The move list. */

/** @import {Scene, Turn} from "./types.js" */
import { byId, keepChildren, make, unbroken } from "./dom.js";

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

/** The "Deal over" dialog: the hands turned up, and the arithmetic. */

/** @import {Result, Scene} from "./types.js" */
import { byId, capitalised, dialogById, make, makeTable } from "./dom.js";
import { goOnLabel } from "./scoreboard.js";
import { everyRound, standings } from "./sheet.js";
import { showTile } from "./tile.js";

/**
 * @param {Result["hands"][number]} hand
 * @param {number} order
 */
function turnedUp({ name, tiles, size, pips }, order) {
  const faces = Array.from({ length: size }, (_, n) => showTile(make("span"), tiles[n] ?? null, 0));
  const label = tiles.join(", ") || "hidden tiles";
  const held = size
    ? make("span", { class: "tiles", role: "img", "aria-label": label }, ...faces)
    : make("span", {}, "out");
  return make(
    "li",
    {},
    make("b", { "data-colour": order + 1 }, name),
    " ",
    held,
    " ",
    make("span", { class: "sum" }, pips),
  );
}

/**
 * @param {Scene} scene
 * @param {Result} result
 */
function totals({ target, board }, { sides }) {
  /** @type {[string, (side: Result["sides"][number]) => string | number][]} */
  const columns = [[target ? `Match to ${target}` : "Points", (side) => side.name]];
  if (board.count) columns.push(["In play", (side) => side.inPlay]);
  columns.push(["Award", (side) => side.gain]);
  columns.push(["Total", (side) => (target ? side.total : side.inPlay + side.gain)]);
  const rows = sides.map((side) => columns.map(([, cell]) => cell(side)));
  const headings = columns.map(([heading]) => heading);
  return makeTable("totals", headings, rows);
}

/** @param {Scene} scene */
export function openResult(scene) {
  const { result } = scene;
  if (!result) return;
  const story = result.match ? `${result.how} ${result.headline}.` : result.how;
  const verdict = make(
    "div",
    { class: result.won ? "verdict won" : "verdict" },
    make("h2", {}, result.match ?? result.headline),
    make("p", {}, story),
  );
  const hands = make("ul", { class: "turned-up" }, ...result.hands.map(turnedUp));
  const body = byId("result-body");
  body.replaceChildren(
    verdict,
    ...(scene.sheet ? [standings(scene.sheet)] : []),
    hands,
    ...(result.working.length ? [makeTable("working", [], result.working)] : []),
    ...(scene.sheet ? everyRound(scene.sheet) : [totals(scene, result)]),
  );
  byId("result-go-on").hidden = byId("result-review").hidden = !scene.table;
  byId("result-go-on").textContent = goOnLabel(scene);
  byId("result").ariaLabel = `${capitalised(scene.noun)} over`;
  dialogById("result").showModal();
  // Where it has to scroll, the outcome goes above the hands, and the keyboard can reach it.
  const scrolls = body.scrollHeight > body.clientHeight;
  if (scrolls && !scene.sheet) body.append(hands);
  body.tabIndex = scrolls ? 0 : -1;
  body.scrollTop = 0;
}

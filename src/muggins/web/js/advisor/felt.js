/** The real table as it has been entered: scores, the line or the trains, and the result. */

/** @import {Result, Scene, Train} from "../types.js" */
/** @import {Deal, RealTable} from "./types.js" */
import { byId, capitalised, counted, make, makeTable, setText } from "../dom.js";
import { showLine } from "../line.js";
import { showTile } from "../tile.js";

/** @param {Train} train */
function trainEnd({ name, number, marker, uncovered, tiles }) {
  const last = tiles.at(-1);
  const state = uncovered ? "cover the double" : marker ? "marker up" : "";
  return make(
    "li",
    { class: state ? "flagged" : "" },
    make("span", {}, capitalised(name.replace(/^the /, "")), make("small", {}, state)),
    last ? showTile(make("span"), last.tile, last.angle) : "",
    make("b", {}, number),
  );
}

/** @param {Deal} deal */
function counts({ board: { count }, others, boneyard }) {
  const sum = count?.halves.length ? [`Count ${count.halves.join(" + ")} = ${count.total}`] : [];
  const held = others.map(({ name, size }) => `${name}: ${counted(size, "tile")}`);
  return [...sum, ...held, `Boneyard: ${boneyard}`].map((text) => make("span", {}, text));
}

/** @param {Deal} deal */
function showDeal(deal) {
  const { board, tiles } = deal;
  if (board.kind === "line") showLine(/** @type {Scene} */ ({ result: deal.result }), board);
  else byId("train-ends").replaceChildren(...board.trains.map(trainEnd));
  byId("counts").replaceChildren(...counts(deal));
  byId("own").replaceChildren(...tiles.map((tile) => showTile(make("span"), tile, 90)));
  byId("own").ariaLabel = `Your hand: ${tiles.join(", ") || "empty"}`;
  byId("told").replaceChildren(...deal.told.map((turn) => make("li", {}, turn)));
}

/** @param {Result} result */
function outcome({ match, headline, how, hands, working }) {
  const held = hands.map(({ name, size, pips }) => [name, size ? pips : "out"]);
  return [
    make("h2", {}, match ?? headline),
    make("p", {}, match ? `${how} ${headline}.` : how),
    makeTable("", ["Hand", "Pips"], [...held, ...working]),
  ];
}

/** @param {RealTable} table */
export function showFelt({ title, target, sides, deal, asking }) {
  const goal = target ? ` to ${target}` : "";
  setText(byId("heading"), `${title}${goal}${deal ? `, ${deal.noun} ${deal.number}` : ""}`);
  byId("totals").replaceChildren(
    ...sides.map(({ name, score }) => make("li", {}, `${name}: `, make("b", {}, score))),
  );
  const inPlay = deal?.result ? null : deal;
  byId("board").hidden = inPlay?.board.kind !== "line" || !inPlay.board.tiles.length;
  byId("train-ends").hidden = inPlay?.board.kind !== "trains";
  for (const id of ["counts", "own"]) byId(id).hidden = !inPlay;
  byId("so-far").hidden = !deal?.told.length;
  if (deal) showDeal(deal);
  byId("outcome").hidden = !deal?.result;
  byId("outcome").replaceChildren(...(deal?.result ? outcome(deal.result) : []));
  setText(byId("news"), `${deal?.latest ?? ""} ${deal?.warning ?? ""}`);
  setText(byId("asked"), asking?.prompt ?? "That ends the match. Save keeps its record.");
}

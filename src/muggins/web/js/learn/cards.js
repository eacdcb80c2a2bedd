/** The cards that are only to be read: notes and charts. */

/** @import {Bar, Chart, Note} from "./types.js" */
import { make, unbroken } from "../dom.js";
import { showTile } from "../tile.js";

/** @param {Note} note */
export function noteCard({ title, text, tiles = [], facts = [] }) {
  const card = make("article", { class: "card" }, make("h3", {}, title));
  card.append(make("p", {}, ...unbroken(text)));
  if (tiles.length) {
    const row = make("div", { class: "samples", role: "img", "aria-label": tiles.join(", ") });
    row.append(...tiles.map((tile) => showTile(make("span"), tile, 0)));
    card.append(row);
  }
  if (facts.length) {
    card.append(make("ul", { class: "facts" }, ...facts.map((fact) => make("li", {}, fact))));
  }
  return card;
}

/**
 * A chart is a table whose cells have bars, so that it can be read out as well as seen.
 * @param {Chart} chart
 */
export function chartCard({ title, note, bars }) {
  const longest = Math.max(...bars.map(({ share }) => share));
  const rows = make("tbody", {}, ...bars.map((bar) => barRow(bar, longest)));
  const table = make("table", { class: "chart", "aria-label": title }, rows);
  return make("article", { class: "card" }, make("h3", {}, title), make("p", {}, note), table);
}

/**
 * @param {Bar} bar
 * @param {number} longest
 */
function barRow({ label, share, figure }, longest) {
  const cell = make("td", {}, figure);
  cell.style.setProperty("--length", String(share / longest));
  return make("tr", {}, make("th", { scope: "row" }, label), cell);
}

/** The tile tracker: the whole set, and the chance that an opponent holds each unseen tile. */

/** @import {Tracker} from "./types.js" */
import { THINKING } from "./analysis.js";
import { byId, inputById, make } from "./dom.js";

/**
 * @param {string} tile
 * @param {Tracker} tracker
 * @param {Tracker["others"][number]} other
 */
function cell(tile, { own }, { holds }) {
  const chance = holds[tile];
  /** @type {(kind: string, mark: string, words: string) => HTMLElement} */
  const marked = (kind, mark, words) =>
    make("td", { class: kind, title: `${tile}: ${words}`, "aria-label": words }, mark);
  if (own.includes(tile)) return marked("own", "●", "yours");
  if (chance === undefined) return marked("laid", "·", "laid");
  const percent = Math.round(100 * chance);
  const element = marked("out", String(percent), `${percent}%`);
  element.style.setProperty("--chance", String(chance));
  return element;
}

/**
 * @param {Tracker} tracker
 * @param {Tracker["others"][number]} other
 */
function grid(tracker, other) {
  const numbers = tracker.out.map((_, number) => number);
  /** @type {(text: string | number, scope: string) => HTMLElement} */
  const heading = (text, scope) => make("th", { scope }, text);
  const rows = numbers.map((high) => {
    const cells = numbers.slice(0, high + 1).map((low) => cell(`${high}-${low}`, tracker, other));
    return make("tr", {}, heading(high, "row"), ...cells);
  });
  const table = make(
    "table",
    { class: numbers.length > 7 ? "dense" : "" },
    make("tbody", {}, ...rows),
    make(
      "tfoot",
      {},
      make("tr", {}, make("td"), ...numbers.map((number) => heading(number, "col"))),
      make("tr", {}, heading("out", "row"), ...tracker.out.map((count) => make("td", {}, count))),
    ),
  );
  return table;
}

/**
 * @param {boolean} isLive
 * @param {Tracker | null} tracker null while the latest is on its way, when the last one stays
 */
export function showTracker(isLive, tracker) {
  const [select, body] = [inputById("tracker-seat"), byId("tracker-body")];
  if (!isLive || (!tracker && !body.querySelector("table"))) {
    select.hidden = true;
    const waiting = isLive ? THINKING : "Tiles are tracked while you play.";
    return body.replaceChildren(make("p", { class: "aside" }, waiting));
  }
  body.ariaBusy = String(!tracker);
  if (!tracker) return;
  const names = tracker.others.map(({ name }) => name);
  if (select.textContent !== names.join("")) {
    select.replaceChildren(...names.map((name) => make("option", {}, name)));
  }
  select.hidden = names.length < 2;
  select.onchange = () => showTracker(isLive, tracker);
  const other = tracker.others.find(({ name }) => name === select.value);
  if (!other) return;
  const key = `Each figure is the chance in 100 that ${other.name} holds that tile, going by the lead, draws and passes. ● is yours, and · is laid. "Out" counts each number's unseen tiles.`;
  body.replaceChildren(
    grid(tracker, other),
    make("p", {}, other.lacks),
    make("p", { class: "aside" }, key),
  );
}

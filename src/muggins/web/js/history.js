/** Your past games, and how much your choices lost in the deals that you have reviewed. */

/** @import {History, Review, Scene} from "./types.js" */
import { lineChart } from "./chart.js";
import { byId, counted, dialogById, make } from "./dom.js";
import { recall, remember } from "./memory.js";

const FORMAT = 1;

/** @typedef {{id: string, at: number, game: string, choices: number, loss: number}} Reviewed */

/** @returns {Reviewed[] | null} null if a newer Muggins wrote them, so that they are left alone */
function reviewed() {
  const kept = recall("reviews") ?? { format: FORMAT, deals: [] };
  return kept.format === FORMAT ? kept.deals : null;
}

/**
 * @param {Scene} scene
 * @param {Review} review
 */
export function keepReview({ record, title }, { verdicts = [], seat }) {
  const [deals, id] = [reviewed(), `${record?.table}/${record?.deal}`];
  const own = verdicts.filter((verdict) => verdict.seat === seat);
  if (!record?.table || !own.length || !deals || deals.some((deal) => deal.id === id)) return;
  const loss = own.reduce((sum, verdict) => sum + verdict.loss, 0);
  const row = { id, at: Date.now(), game: title, choices: own.length, loss };
  remember("reviews", { format: FORMAT, deals: [...deals, row] });
}

/** @param {string} game losses in different games are not on one scale */
function progress(game) {
  const deals = (reviewed() ?? []).filter((deal) => deal.game === game);
  if (!deals.length)
    return [
      make(
        "p",
        { class: "aside" },
        `Review a deal of ${game} to start a chart of your loss per choice.`,
      ),
    ];
  const sum = (/** @type {"loss" | "choices"} */ key) =>
    deals.reduce((n, deal) => n + deal[key], 0);
  const mean = (sum("loss") / sum("choices")).toFixed(2);
  const words = `In ${counted(deals.length, "reviewed deal")} of ${game} you lost ${mean} points a choice. Lower is better.`;
  const points = deals.map(
    (deal, n) => /** @type {[number, number]} */ ([n, deal.loss / deal.choices]),
  );
  const chart = deals.length > 1 ? [lineChart(points, "Your loss per choice, deal by deal")] : [];
  return [...chart, make("p", {}, words)];
}

/**
 * @param {History} history
 * @param {string} game
 * @param {(table: string, purpose: string) => void} revisit
 */
export function openHistory({ tables }, game, revisit) {
  const rows = tables.map(({ table, title, scores, at, goesOn }) => {
    const when = new Date(1000 * at).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const button = make(
      "button",
      { type: "button" },
      make("b", {}, title),
      make("small", {}, when),
      make("small", { class: "facts" }, scores),
    );
    const resume = make("button", { type: "button", class: "resume" }, "Resume");
    const going = (/** @type {string} */ purpose) => () => {
      dialogById("history").close();
      revisit(table, purpose);
    };
    [button.onclick, resume.onclick] = [going("review"), going("resume")];
    return make("li", { class: "past-game" }, button, ...(goesOn ? [resume] : []));
  });
  const games = rows.length
    ? make("ol", { class: "verdicts" }, ...rows)
    : make("p", {}, "No finished deals yet.");
  byId("history-body").replaceChildren(
    ...progress(game),
    make("h3", {}, "Pick a game to review"),
    games,
  );
  dialogById("history").showModal();
}

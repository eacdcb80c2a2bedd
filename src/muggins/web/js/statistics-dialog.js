/** The Statistics dialog. */

/** @import {Menu, Scene} from "./types.js" */
/** @import {Row} from "./statistics.js" */
import { byId, capitalised, counted, dialogById, inputById, make } from "./dom.js";
import { chooseFile, download, timestamp } from "./files.js";
import { ask } from "./notice.js";
import * as statistics from "./statistics.js";

let refresh = () => {};

/** @param {string} text */
const report = (text) => byId("statistics-news").replaceChildren(text);

/**
 * Deals are grouped by game and table size, and kept apart where a house rule changed the scoring.
 * @param {Pick<Row, "game" | "rules">} deal
 * @param {Menu} menu
 */
function groupOf({ game, rules }, menu) {
  const preset = menu.games.find((each) => each.game === game);
  const scoring = rules.scoring === preset?.usual.scoring ? "" : ` with ${rules.scoring} scoring`;
  return `${preset?.title ?? game}${scoring} · ${rules.players} players`;
}

/** @param {number} seconds */
function clock(seconds) {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {Row[]} deals */
function showFigures(deals) {
  const lowIsBest = deals.some(({ rules }) => "rounds" in rules);
  const all = statistics.figures(deals, lowIsBest);
  const shown = {
    Played: all.played,
    Won: all.won,
    "Win rate": all.played ? `${Math.round((100 * all.won) / all.played)}%` : "–",
    Streak: all.streak,
    "Best streak": all.bestStreak,
    "Best time": all.bestTime === undefined ? "–" : clock(all.bestTime),
    "Best score": all.bestScore ?? "–",
  };
  const cards = Object.entries(shown).map(([name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, value)),
  );
  byId("figures").replaceChildren(...cards);
}

function explain(noun = "deal") {
  byId("statistics-method").textContent =
    `${capitalised(noun)}s played in this browser. Giving up a ${noun} that you have moved in ` +
    `is a loss, and a ${noun} with a take-back is not counted.`;
}

function readableRows() {
  try {
    return statistics.rows();
  } catch (error) {
    const cause = /** @type {Error} */ (error).message;
    report(`What this browser has stored cannot be read: ${cause}. It has been left as it is.`);
    return [];
  }
}

/**
 * @param {Menu} menu
 * @param {Scene | null} scene
 */
export function openStatistics(menu, scene) {
  const select = inputById("statistics-group");
  refresh = () => {
    const rows = readableRows();
    const all = [...(scene ? [scene] : []), ...rows];
    const groups = new Map(all.map((row) => [groupOf(row, menu), row.game]));
    select.replaceChildren(...[...groups.keys()].map((group) => make("option", {}, group)));
    const show = () => {
      showFigures(rows.filter((row) => groupOf(row, menu) === select.value));
      explain(menu.games.find(({ game }) => game === groups.get(select.value))?.noun);
    };
    select.onchange = show;
    show();
  };
  report("");
  refresh();
  dialogById("statistics").showModal();
}

export function exportStatistics() {
  download(`muggins-statistics-${timestamp()}.json`, statistics.exported());
}

export function importStatistics() {
  chooseFile(async (file) => {
    try {
      report(`Added ${counted(statistics.merge(await file.text()), "result")}.`);
      refresh();
    } catch (error) {
      report(`Nothing was imported from ${file.name}: ${/** @type {Error} */ (error).message}.`);
    }
  }, report);
}

export async function resetStatistics() {
  const warning = "This clears the statistics of every game in this browser, for good.";
  if (!(await ask("Reset statistics?", warning, "Reset", { isGrave: true }))) return;
  statistics.reset();
  report("Statistics were reset.");
  refresh();
}

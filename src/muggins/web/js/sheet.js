/** Mexican Train's score sheet. */

/** @import {Scene, Sheet} from "./types.js" */
import { byId, dialogById, make, makeTable } from "./dom.js";

const MOST_NAMES_ACROSS = 3; // more are written upwards, to keep their columns narrow

/**
 * Gives headings the colours of the seats on the sheet.
 * @param {Iterable<HTMLElement>} headings
 * @param {Sheet} sheet
 */
function colour(headings, { rows }) {
  for (const [order, heading] of [...headings].entries()) {
    heading.dataset.colour = String(rows[order]?.seat);
  }
}

/** @param {Sheet} sheet */
export function standings(sheet) {
  const latest = sheet.rounds.slice(-1).map((round) => `Round ${round}`);
  const lines = sheet.rows.map(({ rank, name, charges, total }) => [
    rank ? `${rank}. ${name}` : name,
    ...charges.slice(-1),
    total,
  ]);
  const table = makeTable("totals standings", ["Lowest total wins", ...latest, "Total"], lines);
  colour(table.querySelectorAll("tbody th"), sheet);
  return table;
}

/**
 * Rounds run downwards, since a phone is wide enough for eight players but not for 13 rounds.
 * @param {Sheet} sheet
 * @returns {HTMLElement[]} nothing, if the standings say it all
 */
export function everyRound(sheet) {
  const { rounds, rows } = sheet;
  const before = rows.map((row) => row.before);
  const lines = [
    ...(before.some(Boolean) ? [["Before", ...before]] : []),
    ...rounds.map((round, n) => [round, ...rows.map(({ charges }) => charges[n] ?? "")]),
  ];
  if (lines.length < 2) return [];
  const totals = ["Total", ...rows.map(({ total }) => total)];
  const table = makeTable("rounds", ["Round", ...rows.map(({ name }) => name)], [...lines, totals]);
  /** @type {NodeListOf<HTMLElement>} */
  const names = table.querySelectorAll("thead th + th");
  for (const name of names) name.replaceChildren(make("span", {}, name.textContent ?? ""));
  colour(names, sheet);
  table.classList.toggle("crowded", rows.length > MOST_NAMES_ACROSS);
  return [table];
}

/** @param {Scene | null} scene */
export function openSheet(scene) {
  if (!scene?.sheet) return;
  byId("sheet-body").replaceChildren(standings(scene.sheet), ...everyRound(scene.sheet));
  dialogById("sheet").showModal();
  byId("sheet-body").scrollTop = 0;
}

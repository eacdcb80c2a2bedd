/** This browser's statistics: a row for each deal, and the figures that come from them. */

/** @import {Scene} from "./types.js" */
import { recall, remember } from "./memory.js";

const KEY = "muggins.statistics";
const FORMAT = 1;

/**
 * @typedef {object} Row
 * @property {string} id the table and the deal, so that no deal counts twice
 * @property {number} at when it ended, in milliseconds since 1970
 * @property {string} game
 * @property {Record<string, string>} rules
 * @property {string} level
 * @property {boolean} won
 * @property {number | null} score null for a deal that was given up
 * @property {number | null} seconds likewise
 */

/** @param {unknown} value */
const isAmount = (value) => value === null || (Number.isFinite(value) && Number(value) >= 0);

/** @param {any} row */
const isRow = (row) =>
  [row?.id, row?.game, row?.level, row?.rules?.players].every((text) => typeof text === "string") &&
  Object.values(row.rules).every((text) => typeof text === "string") &&
  typeof row.won === "boolean" &&
  Number.isFinite(row.at) &&
  isAmount(row.score) &&
  isAmount(row.seconds);

/**
 * @param {string} text
 * @returns {Row[]}
 */
function parse(text) {
  let stored;
  try {
    stored = JSON.parse(text);
  } catch {
    throw new Error("it is not JSON");
  }
  if (stored?.format > FORMAT) throw new Error("it comes from a newer Muggins");
  if (stored?.format !== FORMAT || !Array.isArray(stored.deals)) {
    throw new Error("it holds no Muggins statistics");
  }
  const bad = stored.deals.findIndex((/** @type {unknown} */ row) => !isRow(row));
  if (bad >= 0) throw new Error(`deal ${bad + 1} in it is damaged`);
  return stored.deals;
}

/** @param {Row[]} deals */
const written = (deals) => JSON.stringify({ format: FORMAT, deals });

export const exported = () => localStorage.getItem(KEY) ?? written([]);

/** Throws if what is stored cannot be read, so that it is never written over. */
export const rows = () => parse(exported());

export const reset = () => localStorage.removeItem(KEY);

/**
 * Adds the deals of an exported file to those that are here.
 * @param {string} text
 * @returns {number} how many were new
 */
export function merge(text) {
  const here = rows();
  const all = new Map([...parse(text), ...here].map((row) => [row.id, row]));
  localStorage.setItem(KEY, written([...all.values()].sort((a, b) => a.at - b.at)));
  return all.size - here.length;
}

/**
 * Counts a deal that has ended or been given up.
 * @param {Scene} scene
 */
export function count(scene) {
  const { table, result, game, rules } = scene;
  const id = idOf(scene);
  if (
    !table ||
    table.takenBack ||
    table.isPractice ||
    !(result || table.moved) ||
    recall("counted") === id
  )
    return;
  const { level, won, score, seconds } = table;
  const row = {
    id,
    at: Date.now(),
    game,
    rules,
    level,
    won,
    score: result ? score : null,
    seconds,
  };
  localStorage.setItem(KEY, written([...rowsWithout(id), row]));
  if (result) remember("counted", id);
}

/**
 * A deal that was given up and has been opened again is no longer a loss.
 * @param {Scene} scene
 */
export function uncount(scene) {
  const id = idOf(scene);
  if (exported().includes(id)) localStorage.setItem(KEY, written(rowsWithout(id)));
}

/** @param {Scene} scene */
const idOf = ({ table, deal }) => `${table?.id}/${deal}`;

/** @param {string} id */
const rowsWithout = (id) => rows().filter((row) => row.id !== id);

/**
 * @param {Row[]} deals in the order played
 * @param {boolean} lowIsBest
 */
export function figures(deals, lowIsBest) {
  let [won, streak, bestStreak] = [0, 0, 0];
  for (const deal of deals) {
    won += Number(deal.won);
    streak = deal.won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const ascending = (/** @type {(number | null)[]} */ values) =>
    values.filter((value) => value !== null).sort((a, b) => a - b);
  const bestTime = ascending(deals.map((deal) => (deal.won ? deal.seconds : null))).at(0);
  const bestScore = ascending(deals.map((deal) => deal.score)).at(lowIsBest ? 0 : -1);
  return { played: deals.length, won, streak, bestStreak, bestTime, bestScore };
}

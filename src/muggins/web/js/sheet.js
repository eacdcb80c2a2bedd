/** Mexican Train's score sheet. */

/** @import {Scene, Sheet} from "./types.js" */
import { byId, dialogById, make, makeTable } from "./dom.js";

/** @param {Sheet} sheet */
export function scoreSheet({ rounds, rows }) {
  const headings = ["Round", ...rounds.map(String), "Total"];
  const lines = rows.map(({ rank, name, charges, total }) => [
    `${rank}. ${name}`,
    ...charges,
    total,
  ]);
  const table = makeTable("totals", headings, lines);
  const paper = make(
    "section",
    { class: "score-sheet", tabindex: 0, "aria-label": "Scores by round" },
    table,
  );
  // The latest rounds matter most.
  requestAnimationFrame(() => paper.scrollTo({ left: paper.scrollWidth }));
  return paper;
}

/** @param {Scene | null} scene */
export function openSheet(scene) {
  if (!scene?.sheet) return;
  byId("sheet-body").replaceChildren(scoreSheet(scene.sheet));
  dialogById("sheet").showModal();
}

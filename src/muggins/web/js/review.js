/** The review of the deal on the screen: its graph, its luck, and each choice with its grade. */

/** @import {Review, Scene, Verdict} from "./types.js" */
import { THINKING } from "./analysis.js";
import { lineChart, signed } from "./chart.js";
import { byId, make, unbroken } from "./dom.js";
import { uncoverTable } from "./side.js";
import { goTo } from "./stepper.js";

/**
 * @param {Verdict} verdict
 * @param {NonNullable<Scene["record"]>} position
 */
function row({ after, words, loss, grade, better }, position) {
  const button = make(
    "button",
    { type: "button", id: `verdict-${after}`, "aria-current": String(after === position.move) },
    make("b", {}, ...unbroken(words)),
    make(
      "span",
      { class: `grade ${grade}` },
      grade === "best" ? grade : `${grade} ${signed(-loss)}`,
    ),
    make("small", { class: "facts" }, ...unbroken(better)),
  );
  button.onclick = () => {
    goTo(position.deal, after);
    uncoverTable();
  };
  return make("li", {}, button);
}

/**
 * @param {Review} review
 * @param {number} move
 */
function outline({ name, graph = [], split }, move) {
  if (!graph.length) return [];
  const label = `${name}'s expected lead, move by move`;
  const parts = [make("p", { class: "aside" }, label), lineChart(graph, label, { mark: move })];
  if (!split) return parts;
  const sum = `Result ${signed(split.result)}: play ${signed(split.play)}, luck ${signed(split.luck)}`;
  const meaning =
    "Play is what the others' choices lost, less what this side's did. The rest came with the deal and the draws.";
  return [...parts, make("p", {}, make("b", {}, sum)), make("p", { class: "aside" }, meaning)];
}

/**
 * @param {Review | null} review
 * @param {NonNullable<Scene["record"]>} position
 */
export function showReview(review, position) {
  const [panel, focused] = [byId("analysis"), document.activeElement?.id];
  if (!review?.verdicts) {
    const bar = make("progress", { value: review?.progress ?? 0, "aria-label": "Reviewing" });
    return panel.replaceChildren(bar, make("p", { class: "aside" }, THINKING));
  }
  const rows = review.verdicts.map((verdict) => row(verdict, position));
  const none = make("p", {}, "There was no real choice to grade.");
  panel.replaceChildren(
    ...outline(review, position.move),
    rows.length ? make("ol", { class: "verdicts" }, ...rows) : none,
  );
  if (focused?.startsWith("verdict")) byId(focused)?.focus();
}

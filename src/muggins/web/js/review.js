/** The review of the deal on the screen: its graph, its luck, and each choice with its grade. */

/** @import {Review, Scene, Verdict} from "./types.js" */
import { THINKING } from "./analysis.js";
import { lineChart, signed } from "./chart.js";
import { byId, make, unbroken } from "./dom.js";
import { toggle } from "./fields.js";
import { uncoverTable } from "./side.js";
import { goTo } from "./stepper.js";

let showsAll = false;

/** @param {Verdict} verdict */
const graded = ({ grade, loss }) => (loss < 0.05 ? grade : `${grade} −${loss.toFixed(1)}`);

/**
 * The verdict on the move that is about to be made, in words for the table itself.
 * @param {Review | null} review
 * @param {number} move
 */
export function verdictAt(review, move) {
  const verdict = review?.verdicts?.find(({ after }) => after === move);
  return verdict ? `Next, ${verdict.words}: ${graded(verdict)}. ${verdict.better}` : "";
}

/**
 * @param {Verdict} verdict
 * @param {NonNullable<Scene["record"]>} position
 */
function row(verdict, position) {
  const { after, words, grade, better } = verdict;
  const button = make(
    "button",
    { type: "button", id: `verdict-${after}`, "aria-current": String(after === position.move) },
    make("b", {}, ...unbroken(words)),
    make("span", { class: `grade ${grade}` }, graded(verdict)),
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
function outline({ graph = [], split }, move) {
  if (!graph.length) return [];
  const label = "The lead that you could expect, move by move";
  const parts = [make("p", { class: "aside" }, label), lineChart(graph, label, { mark: move })];
  if (!split) return parts;
  const sum = `Result ${signed(split.result)}: play ${signed(split.play)}, luck ${signed(split.luck)}`;
  const meaning =
    "The result is your lead on the mean of the others. Play is what their choices lost, less what yours did. The rest came with the deal and the draws.";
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
  const shown = review.verdicts.filter(({ seat }) => showsAll || seat === review.seat);
  const rows = shown.map((verdict) => row(verdict, position));
  const everybody = toggle("Show everybody's choices", showsAll, (isOn) => {
    showsAll = isOn;
    showReview(review, position);
  });
  const none = make("p", {}, "There was no real choice to grade.");
  panel.replaceChildren(
    ...outline(review, position.move),
    everybody,
    rows.length ? make("ol", { class: "verdicts" }, ...rows) : none,
  );
  if (focused && panel.querySelector(`#${focused}`)) byId(focused).focus();
}

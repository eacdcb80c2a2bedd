/** The coach's ranking of your moves. */

/** @import {Analysis, Scene} from "./types.js" */
import { signed } from "./chart.js";
import { byId, make, unbroken } from "./dom.js";

export const THINKING = "Thinking… The very first time, this takes up to a minute.";

/**
 * @param {Analysis["options"][number]} option
 * @param {boolean} hasCount
 */
function row({ words, value, error, grade, points, reply_chance, reply_points }, hasCount) {
  const reply = reply_chance
    ? `${Math.max(1, Math.round(100 * reply_chance))}% chance of a reply for about ${Math.round(reply_points)}`
    : "no tile now held can score in reply";
  const facts = hasCount ? `${points ? `Scores ${points}` : "No score"}; ${reply}` : "";
  return make(
    "li",
    {},
    make("b", {}, ...unbroken(words)),
    make("span", { class: `grade ${grade}` }, grade),
    make("span", { class: "value" }, signed(value), make("small", {}, ` ± ${error.toFixed(1)}`)),
    make("small", { class: "facts" }, facts),
  );
}

/**
 * @param {boolean} hasChoice
 * @param {Analysis | null} analysis
 * @param {Scene | null} scene
 */
export function showAnalysis(hasChoice, analysis, scene) {
  const panel = byId("analysis");
  if (!hasChoice || !analysis) {
    const waiting = hasChoice
      ? THINKING
      : "Your moves are ranked here when you have a tile to lay.";
    return panel.replaceChildren(make("p", { class: "aside" }, waiting));
  }
  const hasCount = Boolean(scene?.board.count);
  const meaning = `The points that you can expect to gain on the others in the rest of this ${scene?.noun}, judged only from what you can see.`;
  panel.replaceChildren(
    make("ol", {}, ...analysis.options.map((option) => row(option, hasCount))),
    make(
      "p",
      {},
      make("b", {}, `Why ${analysis.options[0]?.words}? `),
      ...unbroken(analysis.reason),
    ),
    make("p", { class: "aside" }, meaning),
  );
}

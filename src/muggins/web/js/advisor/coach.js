/** The analysis and the tracker, which never hold up an entry. */

/** @import {Analysis, Scene} from "../types.js" */
/** @import {Deal} from "./types.js" */
import { showAnalysis } from "../analysis.js";
import { byId, make } from "../dom.js";
import { showTracker } from "../tracker.js";
import { markBest } from "./pad.js";
import { ask } from "./server.js";

/** @type {{record: string} | null} */
let latest = null;
let asked = Promise.resolve();

/**
 * Asks one question at a time, and none about a position that has gone by.
 * @param {"analysis" | "tracker"} panel
 * @param {string} place the id of the element that shows a failure
 * @param {(answer: never) => void} show
 */
function consult(panel, place, show) {
  const position = latest;
  asked = asked.then(async () => {
    if (position !== latest) return;
    try {
      const answer = await ask(`advisor/coach/${panel}`, { record: position?.record });
      if (position === latest) show(/** @type {never} */ (answer));
    } catch (error) {
      const words = /** @type {Error} */ (error).message;
      if (position === latest) byId(place).replaceChildren(make("p", { class: "error" }, words));
    }
  });
}

/**
 * @param {string} record
 * @param {Deal | null} deal
 */
export function showCoach(record, deal) {
  latest = { record };
  const { hasChoice = false, isLive = false } = deal ?? {};
  const scene = /** @type {Scene} */ ({ board: deal?.board, noun: deal?.noun });
  showAnalysis(hasChoice, null, scene);
  showTracker(isLive, null);
  /** @param {Analysis} ranked */
  const advise = (ranked) => {
    showAnalysis(true, ranked, scene);
    const [best, ...others] = ranked.options;
    if (best && others.length) markBest(best.move);
  };
  if (hasChoice) consult("analysis", "analysis", advise);
  if (isLive) consult("tracker", "tracker-body", (tracker) => showTracker(true, tracker));
  byId("advice").classList.toggle("idle", !hasChoice);
  byId("tracking").classList.toggle("idle", !isLive);
}

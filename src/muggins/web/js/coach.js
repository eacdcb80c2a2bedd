/** Asks the server's coach about the position, for whichever panels and the tutor are on. */

/** @import {Coaching, Review, Scene} from "./types.js" */
import { showAnalysis } from "./analysis.js";
import { byId } from "./dom.js";
import { keepReview } from "./history.js";
import { send } from "./link.js";
import { preferences } from "./memory.js";
import { ask, tell } from "./notice.js";
import { showReview, verdictAt } from "./review.js";
import { stage } from "./stage.js";
import { showTracker } from "./tracker.js";

const TUTORS_PATIENCE_MS = 2500; // a move is not held up for longer than this

/**
 * For each panel, the last position asked about, and the answer once it has come.
 * @type {Record<string, {about: string, answer?: Coaching}>}
 */
let asked = {};
/** @type {{deal: number, news?: Review} | null} of the record on the screen */
let review = null;
let analysisCame = () => {};

const position = () => `${stage.scene?.table?.id} ${stage.scene?.table?.state}`;

/** @param {string} panel */
const isInSight = (panel) => !byId("moves").hidden && preferences.panel === panel;

/** @param {string} panel */
const answerFor = (panel) => (asked[panel]?.about === position() ? asked[panel].answer : undefined);

/** Questions die with their connection, and a review with its record. */
export function forgetQuestions() {
  [asked, review] = [{}, null];
}

/** @param {NonNullable<Scene["record"]>} record */
function consultOnRecord(record) {
  const isUnasked = review?.deal !== record.deal;
  if (isUnasked && isInSight("analysis") && send({ type: "coach", panel: "review" })) {
    review = { deal: record.deal };
  }
  const news = (!isUnasked && review?.news) || null;
  showReview(news, record);
  if (news?.verdicts) tell(verdictAt(news, record.move), { stays: true });
  showTracker(false, null);
}

/** Call this when the scene or what is in sight has changed. */
export function consultCoach() {
  const { scene } = stage;
  if (scene?.record) return consultOnRecord(scene.record);
  const isLive = Boolean(scene?.table && !scene.result);
  const hasChoice = isLive && Boolean(scene?.hand.some(({ plays }) => plays.length));
  const wanted = {
    analysis: hasChoice && (preferences.tutor || isInSight("analysis")),
    tracker: isLive && isInSight("tracker"),
  };
  for (const [panel, isWanted] of Object.entries(wanted)) {
    if (isWanted && asked[panel]?.about !== position() && send({ type: "coach", panel })) {
      asked[panel] = { about: position() };
    }
  }
  const analysis = answerFor("analysis");
  showAnalysis(hasChoice, analysis?.panel === "analysis" ? analysis : null, scene);
  const tracker = answerFor("tracker");
  showTracker(isLive, tracker?.panel === "tracker" ? tracker : null);
}

/** @param {Coaching | Review} answer */
export function hearCoach(answer) {
  if (answer.panel === "review") {
    if (answer.deal !== review?.deal || !stage.scene) return;
    review.news = answer;
    keepReview(stage.scene, answer);
    return consultCoach();
  }
  const question = asked[answer.panel];
  if (question?.about !== `${answer.table} ${answer.state}`) return;
  question.answer = answer;
  consultCoach();
  if (answer.panel === "analysis") analysisCame();
}

/**
 * Whether to go on with a move, which the tutor questions if it is a blunder.
 * @param {string} move
 */
export async function tutorAllows(move) {
  const before = position();
  if (asked.analysis?.about === before && !asked.analysis.answer) {
    await new Promise((resolve) => {
      analysisCame = () => resolve(null);
      setTimeout(resolve, TUTORS_PATIENCE_MS);
    });
  }
  const analysis = answerFor("analysis");
  const option = analysis?.panel === "analysis" && analysis.options.find((o) => o.move === move);
  if (option && option.grade === "blunder") {
    const cost = `${option.words} looks about ${Math.round(option.loss)} points worse than your best move.`;
    if (!(await ask("Think again?", cost, "Play it anyway", { isGrave: true }))) return false;
  }
  return position() === before;
}

/** The advisor. Its whole state is a record's text, which the browser keeps. */

/** @import {RealTable} from "./types.js" */
import { buttonById, byId, setText } from "../dom.js";
import { download, timestamp } from "../files.js";
import { preferences, recall, remember } from "../memory.js";
import { showCoach } from "./coach.js";
import { showFelt } from "./felt.js";
import { showPad } from "./pad.js";
import { ask } from "./server.js";
import { seating, showSetup } from "./setup.js";

const ASPECT = 2.2; // of the line's place on the felt, as the style sheet has it
const LARGEST_PLAIN_SET = 6;

/** @type {{record: string, picked: string[]}} */
let kept = { record: "", picked: [], ...recall("advisor") };
/** @type {RealTable | null} */
let table = null;

/** @param {Partial<typeof kept>} changes */
function keep(changes) {
  kept = { ...kept, ...changes };
  remember("advisor", kept);
}

/**
 * Does one thing at a time, since a tap means nothing until the last one has been shown.
 * @param {() => Promise<void>} action
 */
async function attempt(action) {
  if (document.body.ariaBusy === "true") return;
  document.body.ariaBusy = "true";
  setText(byId("refusal"), "");
  try {
    await action();
  } catch (error) {
    setText(byId("refusal"), /** @type {Error} */ (error).message);
  }
  document.body.ariaBusy = "false";
}

/** @param {boolean} isSetup */
function turnTo(isSetup) {
  byId("setup").hidden = !isSetup;
  byId("game").hidden = isSetup;
  for (const id of ["replacing", "resume"]) byId(id).hidden = !kept.record;
  buttonById("undo").disabled = isSetup || !table?.deal;
  buttonById("save").disabled = !kept.record;
  buttonById("new").disabled = isSetup;
}

/** @param {RealTable} shown */
function show(shown) {
  table = shown;
  const usualPips = shown.set > LARGEST_PLAIN_SET ? "colour" : "black";
  document.documentElement.dataset.pips =
    preferences.pips === "auto" ? usualPips : preferences.pips;
  turnTo(false);
  showFelt(shown);
  showPad(shown.asking, kept.picked, {
    enter: (entry) => attempt(() => change("scene", { entry })),
    pick: (picked) => keep({ picked }),
  });
  showCoach(kept.record, shown.deal);
}

/**
 * @param {"scene" | "undo"} route
 * @param {object} question
 */
async function change(route, question) {
  const asked = { record: kept.record, aspect: ASPECT, ...question };
  const { record, picked, scene } = await ask(`advisor/${route}`, asked);
  if (record !== kept.record) keep({ record, picked });
  show(scene);
  const isPromptCovered = byId("entry").getBoundingClientRect().top < byId("undo").offsetHeight;
  if (isPromptCovered || scene.deal?.result) scrollTo(0, 0);
}

async function openSetup() {
  turnTo(true);
  showSetup(await ask("menu"));
}

byId("setup").onsubmit = (event) => {
  event.preventDefault();
  attempt(async () => {
    keep({ ...(await ask("advisor/start", seating())), picked: [] });
    await change("scene", {});
  });
};
byId("undo").onclick = () => attempt(() => change("undo", {}));
byId("new").onclick = () => attempt(openSetup);
byId("resume").onclick = () => attempt(() => change("scene", {}));
byId("save").onclick = () => download(`${table?.game ?? "game"}-${timestamp()}.dom`, kept.record);
addEventListener("resize", () => table && showFelt(table));
// Another tab must not carry on from a record that this one has added to, or the reverse.
addEventListener("storage", ({ key }) => {
  if (key !== "muggins.advisor") return;
  kept = { record: "", picked: [], ...recall("advisor") };
  attempt(() => change("scene", {}));
});

document.documentElement.dataset.theme = preferences.theme;
turnTo(!kept.record);
attempt(kept.record ? () => change("scene", {}) : openSetup);

/** The Learn page. The charts come separately, since they may have to wait for the engine. */

/** @import {Chart, Lessons, Notes} from "./types.js" */
import { byId, make } from "../dom.js";
import { preferences } from "../memory.js";
import { ask } from "./ask.js";
import { chartCard, noteCard } from "./cards.js";
import { LessonCard } from "./lesson.js";

async function showContents() {
  /** @type {Lessons & Notes} */
  const contents = await ask("");
  for (const part of /** @type {const} */ (["leads", "games", "sets", "questions"])) {
    byId(part).replaceChildren(...contents[part].map(noteCard));
  }
  const cards = /** @type {const} */ (["steps", "ideas"]).flatMap((part) =>
    contents[part].map((lesson) => new LessonCard(lesson, byId(part))),
  );
  await Promise.all(cards.map((card) => card.play([])));
}

/** @param {"odds" | "blocks"} part */
async function showCharts(part) {
  try {
    /** @type {Chart[]} */
    const charts = await ask(`/${part}`);
    byId(part).replaceChildren(...charts.map(chartCard));
  } catch (error) {
    byId(part).replaceChildren(
      make("p", { class: "waiting" }, /** @type {Error} */ (error).message),
    );
  }
}

const { theme, pips } = preferences;
document.documentElement.dataset.theme = theme;
for (const id of ["steps", "ideas", "leads"])
  byId(id).dataset.pips = pips === "auto" ? "black" : pips;
byId("sets").dataset.pips = pips === "auto" ? "colour" : pips;

await showContents().catch((error) => byId("trouble").append(error.message));
await showCharts("odds");
await showCharts("blocks");

/** What is always in sight: the scores, the count, the boneyard and the status line. */

/** @import {Count, Scene} from "./types.js" */
import { buttonById, byId, capitalised, keepChildren, make, setText } from "./dom.js";

/** @param {Scene} scene */
function showScores({
  table,
  sides,
  target,
  title,
  deal,
  isMatch,
  noun,
  sheet,
  rules,
  seats,
  you,
}) {
  const goal = sheet ? `Round ${deal} of ${rules.rounds}` : `To ${target} · deal ${deal}`;
  const yourSide = seats.find(({ seat }) => seat === you)?.side;
  setText(byId("title"), table?.isPractice ? `Practice: ${title}` : title);
  byId("title").dataset.level = table ? ` · ${capitalised(table.level)}` : "";
  setText(byId("goal"), isMatch ? goal : `Single ${noun}s`);
  const keys = sides.map((_, side) => String(side));
  const items = keepChildren(byId("scores"), keys, () => make("li"));
  sides.forEach(({ name, score }, side) => {
    items[side]?.replaceChildren(
      make("span", { "data-colour": side + 1 }, name),
      " ",
      make("b", {}, score),
    );
    items[side]?.classList.toggle("yours", side + 1 === yourSide);
    items[side]?.classList.toggle("racing", target > 0);
    items[side]?.style.setProperty("--way", String(target ? Math.min(1, score / target) : 0));
  });
}

/** @param {Count | null} count */
function showCount(count) {
  const element = byId("count");
  element.hidden = !count;
  if (!count) return;
  const sum = count.halves.length > 1 ? `${count.halves.join(" + ")} = ` : "";
  element.replaceChildren(make("small", {}, "Count"), ` ${sum}`, make("b", {}, count.total));
  element.classList.toggle("scores", count.points > 0);
}

/** @param {Scene} scene */
export const goOnLabel = ({ result, noun }) => (result?.match ? "New match" : `Next ${noun}`);

/** @param {Scene} scene */
function showButtons(scene) {
  const { table, result, stuck, canDraw } = scene;
  const draw = buttonById("draw");
  draw.hidden = !table || Boolean(result);
  draw.disabled = !stuck;
  setText(draw, capitalised(stuck ?? (canDraw ? "draw" : "pass")));
  byId("aids").hidden = !table || Boolean(result);
  buttonById("hint").disabled = scene.turn !== scene.you;
  buttonById("take-back").disabled = !table?.moved;
  byId("show-result").hidden = !result;
  byId("go-on").hidden = !table || !result;
  setText(byId("go-on"), goOnLabel(scene));
}

/** @param {Scene} scene */
export function showScoreboard(scene) {
  const { result } = scene;
  showScores(scene);
  showCount(scene.board.count);
  showButtons(scene);
  setText(byId("boneyard-size"), String(scene.boneyard));
  byId("boneyard").classList.toggle("empty", !scene.canDraw);
  setText(byId("latest"), scene.latest);
  setText(byId("warning"), scene.warning);
  setText(byId("prompt"), result ? `${result.match ?? result.headline}.` : scene.prompt);
}

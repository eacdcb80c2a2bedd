/** A lesson's card: its words, a small table to play on, and what came of the move. */

/** @import {Held, Result} from "../types.js" */
/** @import {Lesson, Tried} from "./types.js" */
import { capitalised, counted, make, makeTable, setText, unbroken } from "../dom.js";
import { showTile, UPRIGHT } from "../tile.js";
import { ask } from "./ask.js";
import { layOut, openEnds } from "./felt.js";

/** @param {Result} result */
function reckoning({ headline, hands, working }) {
  const held = hands
    .filter(({ size }) => size)
    .map(({ name, pips }) => [`${name}: pips left`, pips]);
  return makeTable(
    "reckoning",
    [],
    [...held, ...working.slice(1, -1), [headline, `+${working.at(-1)?.[1]}`]],
  );
}

export class LessonCard {
  /** @type {string[]} */
  moves = [];
  isWaiting = false;
  north = make("div", { class: "north" });
  tiles = make("div", { role: "img", "aria-label": "The table is being laid" });
  ends = make("div");
  felt = make("div", { class: "felt" }, this.tiles, this.ends);
  news = make("p", { class: "news" });
  hand = make("div", { class: "hand", role: "group", "aria-label": "Your hand" });
  says = make("div", { class: "says", role: "status" });
  button = make("button", { type: "button", hidden: "" });

  /**
   * @param {Lesson} lesson
   * @param {HTMLElement} parent
   */
  constructor(lesson, parent) {
    this.lesson = lesson;
    this.card = make(
      "article",
      { class: "card lesson", id: `try-${lesson.key}` },
      make("h3", {}, lesson.title),
      make("p", {}, lesson.text),
      make("div", { class: "little-table" }, this.north, this.felt, this.news, this.hand),
      make("div", { class: "outcome" }, this.says, this.button),
    );
    parent.append(this.card);
  }

  /** @param {string[]} moves all of them, from the lesson's start */
  async play(moves) {
    if (this.isWaiting) return;
    this.isWaiting = true;
    const aspect = (this.felt.clientWidth / this.felt.clientHeight).toFixed(1);
    const query = new URLSearchParams([["aspect", aspect], ...moves.map((move) => ["move", move])]);
    try {
      const tried = await ask(`/positions/${this.lesson.key}?${query}`);
      this.moves = moves;
      this.show(tried);
    } catch (error) {
      this.say("Sorry.", /** @type {Error} */ (error).message);
      this.offer("Try again", moves);
    } finally {
      this.isWaiting = false;
    }
  }

  /** @param {Tried} tried */
  show(tried) {
    const { board, verdict, stuck } = tried;
    const hadFocus = this.card.contains(document.activeElement);
    this.card.dataset.answer = verdict ? (verdict.right ? "right" : "wrong") : "";
    this.showNorth(tried);
    layOut(this.felt, this.tiles, board);
    this.ends.replaceChildren(...(tried.result ? [] : openEnds(board, [], () => {})));
    const count = board.count && `Count: ${board.count.halves.join(" + ")} = ${board.count.total}`;
    setText(this.news, count || tried.news);
    this.hand.replaceChildren(...tried.hand.map((held) => this.tileButton(held, tried)));
    if (verdict) {
      this.say(verdict.right ? "That's it!" : "Not quite.", verdict.remark);
      if (tried.result) this.says.append(reckoning(tried.result));
      this.offer(verdict.right ? "Again" : "Try again", []);
    } else {
      this.say(this.moves.length && !stuck ? "That one fits. Lay it." : this.lesson.task);
      if (stuck) this.offer(capitalised(stuck), [...this.moves, stuck]);
      else this.button.hidden = true;
    }
    this.button.classList.toggle("primary", Boolean(stuck));
    const next = this.button.hidden ? this.hand.querySelector("button") : this.button;
    if (hadFocus) next?.focus({ preventScroll: true });
  }

  /** @param {Tried} tried */
  showNorth({ game, north: { name, size, tiles } }) {
    const held = Array.from({ length: size }, (_, n) =>
      showTile(make("span"), tiles[n] ?? null, UPRIGHT),
    );
    const label = tiles.join(", ") || counted(size, "tile");
    this.north.replaceChildren(
      make("b", {}, name),
      make(
        "span",
        { class: tiles.length ? "face-up" : "", role: "img", "aria-label": label },
        ...held,
      ),
      make("small", {}, `Game: ${game}`),
    );
  }

  /**
   * @param {Held} held
   * @param {Tried} tried
   */
  tileButton({ tile, plays, why }, { board, verdict }) {
    const button = showTile(make("button", { type: "button", "aria-label": tile }), tile, UPRIGHT);
    button.disabled = Boolean(verdict);
    button.classList.toggle("fits", plays.length > 0);
    const choose = (/** @type {string} */ move) => this.play([...this.moves, move]);
    button.addEventListener("click", () => {
      const [first, second] = plays;
      for (const each of this.hand.children)
        each.classList.toggle("picked", each === button && Boolean(second));
      this.ends.replaceChildren(...openEnds(board, second ? plays : [], choose));
      if (!first) this.say(this.lesson.task, why);
      else if (!second) choose(first.move);
      else {
        this.say(this.lesson.task, `Choose an end for ${tile}.`);
        this.ends.querySelector("button")?.focus({ preventScroll: true });
      }
    });
    return button;
  }

  /** @param {string} lead */
  say(lead, rest = "") {
    this.says.replaceChildren(make("strong", {}, lead), " ", ...unbroken(rest));
  }

  /**
   * @param {string} label
   * @param {string[]} moves
   */
  offer(label, moves) {
    this.button.hidden = false;
    this.button.textContent = label;
    this.button.onclick = () => this.play(moves);
  }
}

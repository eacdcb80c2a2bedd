/** The buttons with which the next hand or move is tapped in. */

/** @import {Asking, AskingMove, AskingTiles, Entry, Row} from "./types.js" */
import { byId, capitalised, make } from "../dom.js";
import { showTile } from "../tile.js";

/**
 * @typedef {object} Listener
 * @property {(entry: Entry) => void} enter
 * @property {(tiles: string[]) => void} pick
 */

/**
 * @param {string} label
 * @param {() => void} pressed
 */
function button(label, pressed, kind = "") {
  const element = make("button", { type: "button", class: kind }, label);
  element.onclick = pressed;
  return element;
}

/**
 * @param {string} tile
 * @param {() => void} pressed
 * @param {number | null} first the number to have on the left
 */
function tileButton(tile, pressed, first = null) {
  const isTurned = first !== null && Number.parseInt(tile, 10) !== first;
  const element = button("", pressed, "pick");
  element.ariaLabel = tile;
  element.append(showTile(make("span"), tile, isTurned ? 180 : 0));
  return element;
}

/**
 * Tiles in a row for each larger half, where the eye can find them.
 * @param {string[]} tiles
 * @param {(tile: string) => HTMLElement} buttonFor
 */
function bySuit(tiles, buttonFor) {
  const suitOf = (/** @type {string} */ tile) => Number.parseInt(tile, 10);
  const rows = [...new Set(tiles.map(suitOf))].map((suit) =>
    make("div", { class: "row" }, ...tiles.filter((tile) => suitOf(tile) === suit).map(buttonFor)),
  );
  return make("div", { class: "suits" }, ...rows);
}

/** @param {(pips: string) => void} given */
function totalForm(given) {
  const input = make("input", { type: "text", inputmode: "numeric", required: "", id: "total" });
  input.pattern = "[0-9]{1,4}";
  const label = make("label", { for: input.id }, "Total pips");
  const form = make("form", { class: "row" }, label, input, make("button", {}, "Enter total"));
  form.onsubmit = (event) => {
    event.preventDefault();
    given(input.value);
  };
  return form;
}

/**
 * @param {AskingTiles} asking
 * @param {string[]} already
 * @param {Listener} listener
 */
function tilesPad({ kind, seat, tiles, size }, already, { enter, pick }) {
  const picked = new Set(tiles.filter((tile) => tiles.length === size || already.includes(tile)));
  const done = button("", () => enter({ kind, seat, text: [...picked].join(" ") }), "primary done");
  const tally = () => {
    done.disabled = picked.size !== size;
    done.textContent = done.disabled ? `${picked.size} of ${size} chosen` : "Done";
  };
  const set = bySuit(tiles, (tile) => {
    const element = tileButton(tile, () => {
      if (!picked.delete(tile)) picked.add(tile);
      element.ariaPressed = String(picked.has(tile));
      pick([...picked]);
      tally();
    });
    element.ariaPressed = String(picked.has(tile));
    return element;
  });
  tally();
  if (kind === "hand") return [set, done];
  return [totalForm((pips) => enter({ kind, seat, text: `${pips} pips` })), set, done];
}

/**
 * @param {Row} row
 * @param {(move: string) => void} play
 */
function endRow({ label, number, plays }, play) {
  const buttons = plays.map(({ tile, move, points }) => {
    const element = tileButton(tile, () => play(move), number);
    element.dataset.move = move;
    if (points) {
      element.append(make("small", {}, `+${points}`));
      element.ariaLabel = `${tile}, scores ${points}`;
    }
    return element;
  });
  return make("fieldset", { class: "row" }, make("legend", {}, label), ...buttons);
}

/**
 * Marks the coach's choice, since on a phone its ranking may be out of sight.
 * @param {string} move which may be on the other of two ends that are alike and share a row
 */
export function markBest(move) {
  const [tile] = move.split(" ");
  const ways = byId("pad").querySelectorAll(`[data-move^="${tile} "]`);
  const only = ways.length === 1 ? ways[0] : null;
  const best = byId("pad").querySelector(`[data-move="${move}"]`) ?? only;
  if (!best) return;
  best.append(make("small", { class: "best" }, "best"));
  best.ariaLabel += ", best";
}

/**
 * @param {AskingMove} asking
 * @param {Listener} listener
 */
function movePad({ kind, seat, rows, stuck, draws, unlikely }, { enter }) {
  const play = (/** @type {string} */ text) => enter({ kind, seat, text });
  const word = (/** @type {string} */ move) => button(capitalised(move), () => play(move));
  const other = make("details", {}, make("summary", {}, "Something else happened"));
  // The rest of the set is drawn only for whoever asks to see it.
  other.ontoggle = () => {
    other.ontoggle = null;
    const words = ["draw", "pass"].filter((move) => !stuck.includes(move) && !draws.length);
    other.append(
      make("p", { class: "aside" }, "Tap it to hear why it cannot be. Undo mends an earlier slip."),
      make("div", { class: "row words" }, ...words.map(word)),
      bySuit(unlikely, (tile) => tileButton(tile, () => play(tile))),
    );
  };
  return [
    make("div", { class: "row words" }, ...stuck.map(word)),
    ...rows.map((row) => endRow(row, play)),
    bySuit(draws, (tile) => tileButton(tile, () => play(`draw ${tile}`))),
    other,
  ];
}

/**
 * @param {Asking} asking
 * @param {string[]} picked
 * @param {Listener} listener
 */
function controls(asking, picked, listener) {
  if (asking.kind === "move") return movePad(asking, listener);
  if (asking.kind !== "leader") return tilesPad(asking, picked, listener);
  const leaders = asking.leaders.map(({ seat, name }) =>
    button(name, () => listener.enter({ kind: "leader", seat })),
  );
  return [make("div", { class: "row words" }, ...leaders)];
}

/**
 * @param {Asking | null} asking
 * @param {string[]} picked the tiles of a hand that is partly tapped in
 * @param {Listener} listener
 */
export function showPad(asking, picked, listener) {
  const hadFocus = byId("pad").contains(document.activeElement);
  byId("pad").replaceChildren(...(asking ? controls(asking, picked, listener) : []));
  if (hadFocus) byId("entry").focus({ preventScroll: true });
}

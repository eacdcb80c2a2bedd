/** A lesson's line, which the style sheet scales to fit its felt. */

/** @import {Line, Play, Position} from "../types.js" */
import { keepChildren, make } from "../dom.js";
import { showTile } from "../tile.js";

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths in halves of a tile
 */
function measure(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) {
    element.style.setProperty(`--${name}`, String(length));
  }
}

/**
 * @param {HTMLElement} place
 * @param {Position} position
 */
function put(place, { x, y, angle }) {
  measure(place, { x, y });
  place.classList.toggle("upright", angle % 180 !== 0);
  return place;
}

/**
 * @param {HTMLElement} felt
 * @param {HTMLElement} tiles
 * @param {Line} line
 */
export function layOut(felt, tiles, line) {
  const [left, top, width, height] = line.box;
  measure(felt, { width, height, "middle-x": left + width / 2, "middle-y": top + height / 2 });
  const names = line.tiles.map(({ tile }) => tile);
  const places = keepChildren(tiles, names, () => make("span"));
  line.tiles.forEach((laid, order) => {
    const place = showTile(/** @type {HTMLElement} */ (places[order]), laid.tile, laid.angle);
    put(place, laid).classList.toggle("spinner", laid.tile === line.spinner);
  });
  const ends = line.spots.map(({ end, number }) => `${end} ${number}`).join(", ");
  tiles.ariaLabel = ends
    ? `On the table: ${names.join(", ")}. Ends: ${ends}`
    : "The table is empty";
}

/**
 * A place for each open end, which is a button if the picked tile can go there.
 * @param {Line} line
 * @param {Play[]} plays
 * @param {(move: string) => void} choose
 */
export function openEnds(line, plays, choose) {
  return line.spots.map((spot) => {
    const play = plays.find(({ end }) => end === spot.end);
    if (!play) return put(make("span", { class: "place open-end" }), spot);
    const button = make("button", { type: "button", class: "place", "aria-label": play.move }, "+");
    button.addEventListener("click", () => choose(play.move));
    return put(button, spot);
  });
}

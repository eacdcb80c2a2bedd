/** Draws a tile. It is drawn the way it lies, so the light always falls from the top. */

import { draw, make } from "./dom.js";
import { paints } from "./paints.js";

const HALF = 100;

document.body.append(paints());

// The pips of each number on an upright tile, a row at a time.
const PATTERNS = [
  "",
  "... .o. ...",
  "..o ... o..",
  "..o .o. o..",
  "o.o ... o.o",
  "o.o .o. o.o",
  "o.o o.o o.o",
  "o.o ooo o.o",
  "ooo o.o ooo",
  "ooo ooo ooo",
  "ooo o.o o.o ooo",
  "ooo ooo o.o ooo",
  "ooo ooo ooo ooo",
];

/**
 * @param {number} number
 * @param {boolean} upright
 */
function pipsPath(number, upright) {
  const rows = (PATTERNS[number] ?? "").split(" ");
  const [radius, rowGap] = rows.length > 3 ? [8.2, 19.5] : [number > 6 ? 9.2 : 10, 25];
  const circles = rows.flatMap((row, down) =>
    [...row].map((mark, across) => {
      if (mark !== "o") return "";
      const along = HALF / 2 + (down - (rows.length - 1) / 2) * rowGap;
      const aside = HALF / 2 + (across - 1) * 25;
      const [x, y] = upright ? [aside, along] : [along, HALF - aside];
      const arc = `a${radius} ${radius} 0 1 0`;
      return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;
    }),
  );
  return circles.join("");
}

/**
 * @param {number} number
 * @param {number} offset
 * @param {boolean} upright
 */
function half(number, offset, upright) {
  const d = pipsPath(number, upright);
  const transform = upright ? `translate(0 ${offset})` : `translate(${offset})`;
  return draw(
    "g",
    { class: "half", "data-number": number, transform },
    draw("path", { d }),
    draw("path", { d, class: "dimples" }),
    draw("text", { x: 48, y: 75 }, number),
  );
}

/**
 * @param {string} tile
 * @param {number} angle
 */
function face(tile, angle) {
  const upright = angle % 180 !== 0;
  const numbers = tile.split("-").map(Number);
  if (angle >= 180) numbers.reverse();
  const [width, height] = upright ? [HALF, 2 * HALF] : [2 * HALF, HALF];
  return draw(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    draw("rect", { class: "face", x: 1.5, y: 1.5, width: width - 3, height: height - 3, rx: 13 }),
    draw("path", { class: "groove", d: upright ? "M12 100H88" : "M100 12V88" }),
    draw("circle", { class: "pin", cx: width / 2, cy: height / 2, r: 5 }),
    ...numbers.map((number, place) => half(number, place * HALF, upright)),
  );
}

/**
 * Makes an element the place of a tile, or of a face-down one.
 * @template {HTMLElement} E
 * @param {E} place
 * @param {string | null} tile
 * @param {number} angle clockwise from flat, with the larger half on the left
 */
export function showTile(place, tile, angle) {
  if (place.dataset.angle === String(angle)) return place;
  place.dataset.angle = String(angle);
  place.classList.add("place");
  place.classList.toggle("upright", angle % 180 !== 0);
  const [high, low] = tile?.split("-") ?? [];
  place.classList.toggle("double", Boolean(tile) && high === low);
  const drawn = tile ? [face(tile, angle)] : [];
  place.replaceChildren(make("span", { class: tile ? "tile" : "tile back" }, ...drawn));
  return place;
}

export const UPRIGHT = 90;

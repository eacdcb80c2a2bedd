/** How Mexican Train's rows share the felt, and how many tiles a row has room for. */

import { byId } from "./dom.js";

// In pixels.
const LOWEST_ROW = 31;
const ROW_PADDING = 5;
const ROOM_FOR_SCORE = 40;
const ROOM_FOR_CROSSWISE = 76;
const NARROWEST_ROW = 290;
const HEADING = 42; // the owner and the open number, where they go above the tiles
const FURNITURE = 150; // the same and the fold button, where they go beside the tiles
const [SMALLEST_HALF, LARGEST_HALF] = [22, 48];

const FEWEST_HALVES = 6; // that a folded train shows
const DOUBLE_HEIGHT = 2.1; // in halves, with some air

/**
 * @typedef {object} RowSize
 * @property {number} half
 * @property {boolean} crosswise doubles lie flat where rows are low
 * @property {number} lines of tiles under a heading, or 0 if the row is too low for a heading
 */

/**
 * Uses two columns where the felt is low and wide.
 * @param {number} trains
 * @returns {RowSize}
 */
export function shareOut(trains) {
  const board = byId("board");
  const [across, down] = [byId("trains").offsetWidth, board.offsetHeight];
  const columns = down / trains < LOWEST_ROW && across > 2 * NARROWEST_ROW ? 2 : 1;
  const [width, rows] = [across / columns, Math.ceil(trains / columns)];
  const room = Math.max(LOWEST_ROW, Math.floor(down / rows));
  const crosswise = room >= ROOM_FOR_CROSSWISE;
  const byWidth = Math.min(Math.max(30, width / 15), (width - FURNITURE) / FEWEST_HALVES);
  const byHeight = (room - ROW_PADDING) / (crosswise ? DOUBLE_HEIGHT : 1);
  const half = Math.floor(Math.max(SMALLEST_HALF, Math.min(LARGEST_HALF, byWidth, byHeight)));
  const line = Math.ceil(half * (crosswise ? DOUBLE_HEIGHT : 1.2));
  const lines = crosswise ? Math.floor((room - HEADING - ROW_PADDING) / line) : 0;
  const row = lines ? room : Math.min(room, 3.2 * half);
  for (const [name, pixels] of Object.entries({ row, half, line, heading: HEADING })) {
    board.style.setProperty(`--${name}`, `${pixels}px`);
  }
  board.style.setProperty("--rows", String(rows));
  board.classList.toggle("low-rows", row < ROOM_FOR_SCORE);
  return { half, crosswise, lines };
}

/**
 * How many of a train's last tiles fit in some lines.
 * @param {number[]} lengths
 * @param {number} width
 * @param {number} lines
 */
export function fitting(lengths, width, lines) {
  let [line, used] = [1, 0];
  const firstLeftOut = lengths.findLastIndex((length) => {
    if (used + length > width) [line, used] = [line + 1, 0];
    used += length;
    return line > lines;
  });
  return Math.max(1, lengths.length - 1 - firstLeftOut);
}

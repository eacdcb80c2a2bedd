/** The line on the felt, and the ends on offer. The server says where each tile lies. */

/** @import {Line, Play, Position, Scene} from "./types.js" */
import { byId, counted, keepChildren, make } from "./dom.js";
import { showTile } from "./tile.js";

const BREATHING_ROOM = 0.3; // in halves, around the line
const SMALLEST_PIPS = 21; // the half, in pixels

/** Where the line's origin is on the felt, and the size of half a tile, in pixels. */
let camera = { x: 0, y: 0, half: 0 };

/** Frames the line afresh at its next showing. */
export function resetCamera() {
  camera = { x: 0, y: 0, half: 0 };
}

/**
 * Holds the camera still for as long as the line fits, and then moves it as little as will do.
 * @param {Line["box"]} box
 */
function frame([left, top, width, height]) {
  const { clientWidth: across, clientHeight: down } = byId("board");
  const largest = Math.min(64, Math.max(across, down) / 10.5, Math.min(across, down) / 5.5);
  const half = Math.min(
    largest,
    across / (width + BREATHING_ROOM),
    down / (height + BREATHING_ROOM),
  );
  const keepsZoom = camera.half > 0 && camera.half <= half && camera.half > 0.8 * half;
  if (!keepsZoom) {
    const [x, y] = [across / 2 - (left + width / 2) * half, down / 2 - (top + height / 2) * half];
    camera = { x, y, half };
  }
  /** @type {(origin: number, start: number, length: number, room: number) => number} */
  const nudged = (origin, start, length, room) =>
    Math.min(Math.max(origin, -start * camera.half), room - (start + length) * camera.half);
  camera.x = nudged(camera.x, left, width, across);
  camera.y = nudged(camera.y, top, height, down);
  byId("board").style.setProperty("--half", `${camera.half}px`);
}

/**
 * @param {HTMLElement | undefined} element
 * @param {Position} position
 */
function put(element, { x, y, angle }) {
  element?.classList.add("place");
  element?.classList.toggle("upright", angle % 180 !== 0);
  element?.style.setProperty("--x", `${camera.x + x * camera.half}px`);
  element?.style.setProperty("--y", `${camera.y + y * camera.half}px`);
}

/**
 * @param {Scene} scene
 * @param {Line} line
 */
export function showLine(scene, line) {
  if (line.tiles.length) frame(line.box);
  else resetCamera();
  const spots = scene.result ? [] : line.spots;
  const keys = [...spots.map(({ end }) => end), ...line.tiles.map(({ tile }) => tile)];
  const places = keepChildren(byId("line"), keys, () => make("span"));
  spots.forEach((spot, order) => {
    const place = /** @type {HTMLElement} */ (places[order]);
    // Where pips get too small to count, an end says its number instead of its name.
    const isTiny = camera.half < SMALLEST_PIPS;
    place.className = isTiny ? "spot numbered" : "spot";
    place.dataset.label = isTiny ? String(spot.number) : spot.end;
    put(place, spot);
  });
  line.tiles.forEach((laid, order) => {
    const place = /** @type {HTMLElement} */ (places[spots.length + order]);
    put(showTile(place, laid.tile, laid.angle), laid);
    place.classList.toggle("spinner", laid.tile === line.spinner);
    place.classList.toggle("latest", order > 0 && order === line.tiles.length - 1);
  });
  const ends = line.spots.map(({ end, number }) => `${end} ${number}`).join(", ");
  const words = `${counted(line.tiles.length, "tile")} on the table. Ends: ${ends}`;
  byId("line").ariaLabel = ends ? words : "The table is empty";
}

/**
 * An end's button previews the count, or where there is none, the number left showing.
 * @param {Play} play
 */
function endButton({ move, end, leaves, count }) {
  const points = count?.points ?? 0;
  const outcome = count ? `count ${count.total}` : `leaves ${leaves}`;
  return make(
    "button",
    {
      type: "button",
      class: points ? "scores" : "",
      "data-move": move,
      "aria-label": `${end}: ${outcome}${points ? `, scores ${points}` : ""}`,
    },
    make("small", {}, points ? "scores" : count ? "count" : "leaves"),
    " ",
    make("b", {}, count?.total ?? leaves),
  );
}

/**
 * @param {Line} line
 * @param {Play[]} plays
 */
export function offerEnds(line, plays) {
  const offered = new Map(plays.filter(({ end }) => end).map((play) => [play.move, play]));
  const playOf = (/** @type {string} */ move) => /** @type {Play} */ (offered.get(move));
  const buttons = keepChildren(byId("ends"), [...offered.keys()], (move) =>
    endButton(playOf(move)),
  );
  [...offered.values()].forEach((play, order) => {
    const spot = line.spots.find(({ end }) => end === play.end);
    if (spot) put(buttons[order], spot);
  });
}

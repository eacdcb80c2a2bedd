/** Mexican Train's table: the engine, and a row for each train. */

/** @import {Play, Scene, Train, Trains} from "./types.js" */
import { byId, counted, draw, keepChildren, make } from "./dom.js";
import { showTile, UPRIGHT } from "./tile.js";

// In pixels.
const LOWEST_ROW = 31;
const ROW_PADDING = 5;
const ROOM_FOR_CROSSWISE = 76;
const NARROWEST_ROW = 290;

/** @type {Set<string>} */
const unfolded = new Set();

export function clearTrains() {
  unfolded.clear();
  for (const id of ["engine", "trains"]) byId(id).replaceChildren();
  byId("board").classList.remove("scrolls");
  byId("board").removeAttribute("tabindex");
}

/** @param {string} end */
export function toggleFold(end) {
  if (!unfolded.delete(end)) unfolded.add(end);
}

/**
 * Shares the felt among the rows, in two columns where it is low and wide.
 * @param {number} trains
 * @returns {{half: number, crosswise: boolean}} doubles lie flat where rows are low
 */
function shareOut(trains) {
  const board = byId("board");
  const { offsetWidth: across, offsetHeight: down } = board;
  const columns = down / trains < LOWEST_ROW && across > 2 * NARROWEST_ROW ? 2 : 1;
  const row = Math.max(LOWEST_ROW, Math.floor(down / Math.ceil(trains / columns)));
  const crosswise = row >= ROOM_FOR_CROSSWISE;
  const half = Math.floor(
    Math.min(48, across / columns / 12, (row - ROW_PADDING) / (crosswise ? 2.1 : 1)),
  );
  const sizes = { columns, row: `${Math.min(row, 2.8 * half)}px`, half: `${half}px` };
  for (const [name, size] of Object.entries(sizes)) board.style.setProperty(`--${name}`, `${size}`);
  return { half, crosswise };
}

function emptyRow() {
  const marker = draw("svg", { class: "marker" }, draw("use", { href: "icons.svg#marker" }));
  return make(
    "li",
    { class: "train" },
    make("p", { class: "owner" }),
    make("button", { type: "button", class: "fold" }),
    make("div", { class: "cars", role: "img" }),
    make("p", { class: "signal", "aria-hidden": "true" }, marker, make("b")),
  );
}

/**
 * @param {HTMLElement} row
 * @param {string} part
 */
const partOf = (row, part) => /** @type {HTMLElement} */ (row.querySelector(part));

/**
 * @param {HTMLElement} row
 * @param {Train} train
 * @param {Scene} scene
 */
function showOwner(row, train, scene) {
  const seat = scene.seats.find(({ seat }) => seat === train.owner);
  const owner = partOf(row, ".owner");
  const about = seat
    ? [
        make("span", { class: seat.size === 1 ? "last-tile" : "" }, counted(seat.size, "tile")),
        " ",
        make("span", { title: "Total so far" }, `· ${scene.sides[seat.side - 1]?.score}`),
      ]
    : ["open to all"];
  owner.dataset.seat = String(train.owner);
  owner.replaceChildren(make("b", {}, seat?.name ?? "Mexican"), " ", make("small", {}, ...about));
  row.classList.toggle("to-play", seat?.seat === scene.turn);
  row.classList.toggle("yours", seat?.seat === scene.you);
  row.classList.toggle("marked", train.marker);
  row.classList.toggle("open", train.open);
  row.classList.toggle("uncovered", train.uncovered);
  const number = partOf(row, ".signal b");
  number.textContent = number.dataset.number = String(train.number);
}

/**
 * How many of a train's last tiles fit in its row.
 * @param {number[]} lengths
 * @param {number} room
 */
function fitting(lengths, room) {
  let used = 0;
  const firstLeftOut = lengths.findLastIndex((length) => {
    used += length;
    return used > room;
  });
  return Math.max(1, lengths.length - 1 - firstLeftOut);
}

/**
 * @param {HTMLElement} row
 * @param {Train} train
 * @param {{half: number, crosswise: boolean}} size
 * @param {string | undefined} latest
 */
function showCars(row, train, { half, crosswise }, latest) {
  const [fold, cars] = [partOf(row, ".fold"), partOf(row, ".cars")];
  const laid = train.tiles.map((car) =>
    car.double && crosswise ? { ...car, angle: UPRIGHT } : car,
  );
  const lengths = laid.map(({ angle }) => (angle === UPRIGHT ? half : 2 * half));
  fold.hidden = true;
  fold.hidden = fitting(lengths, cars.clientWidth) >= laid.length;
  const isUnfolded = !fold.hidden && unfolded.has(train.end);
  const shown = isUnfolded ? laid : laid.slice(-fitting(lengths, cars.clientWidth));
  const folded = laid.length - shown.length;
  row.classList.toggle("unfolded", isUnfolded);
  fold.textContent = isUnfolded ? "−" : `+${folded}`;
  fold.dataset.fold = train.end;
  fold.ariaExpanded = String(isUnfolded);
  fold.ariaLabel = `${isUnfolded ? "Fold" : `+${folded}: unfold`} ${train.name}`;

  const keys = shown.map(({ tile }) => tile);
  const places = keepChildren(cars, keys, () => make("span"));
  shown.forEach(({ tile, angle }, order) => {
    const place = showTile(/** @type {HTMLElement} */ (places[order]), tile, angle);
    place.classList.toggle("latest", tile === latest);
  });
  const state = [train.marker && "has a marker", train.uncovered && "ends in an uncovered double"];
  const facts = [`open number ${train.number}`, ...state.filter(Boolean), ...keys];
  cars.ariaLabel = `${train.name}: ${facts.join(", ")}`;
}

/**
 * @param {Scene} scene
 * @param {Trains} board
 */
export function showTrains(scene, { engine, trains, latest }) {
  const size = shareOut(trains.length);
  const hub = byId("engine");
  keepChildren(hub, [engine], () => showTile(make("span"), engine, UPRIGHT));
  hub.ariaLabel = `The engine: ${engine}`;
  const ends = trains.map(({ end }) => end);
  const rows = keepChildren(byId("trains"), ends, emptyRow);
  trains.forEach((train, order) => {
    const row = /** @type {HTMLElement} */ (rows[order]);
    showOwner(row, train, scene);
    showCars(row, train, size, latest);
  });
  // Scrolling would cut off tiles in flight, so it is on only when it is needed.
  const felt = byId("board");
  const scrolls = byId("trains").offsetHeight > felt.offsetHeight + 1;
  felt.classList.toggle("scrolls", scrolls);
  felt.tabIndex = scrolls ? 0 : -1;
}

/**
 * A train on offer is a button as large as its row.
 * @param {Trains} board
 * @param {Play[]} plays
 */
export function offerTrains({ trains }, plays) {
  const moves = plays.map(({ move }) => move);
  const buttons = keepChildren(byId("ends"), moves, (move) =>
    make("button", { type: "button", class: "whole-train", "data-move": move }),
  );
  plays.forEach(({ end, leaves }, order) => {
    const place = trains.findIndex((train) => train.end === end);
    const row = /** @type {HTMLElement} */ (byId("trains").children[place]);
    const button = /** @type {HTMLElement} */ (buttons[order]);
    button.ariaLabel = `${trains[place]?.name}: leaves ${leaves}`;
    const box = { x: row.offsetLeft, y: row.offsetTop, w: row.offsetWidth, h: row.offsetHeight };
    for (const [name, pixels] of Object.entries(box))
      button.style.setProperty(`--${name}`, `${pixels}px`);
  });
}

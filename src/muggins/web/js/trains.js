/** Mexican Train's table: the engine, and a row for each train. */

/** @import {Play, Scene, Train, Trains} from "./types.js" */
/** @import {Point} from "./drag.js" */
/** @import {RowSize} from "./rows.js" */
import { byId, counted, draw, keepChildren, make } from "./dom.js";
import { fitting, shareOut } from "./rows.js";
import { showTile, UPRIGHT } from "./tile.js";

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

function emptyRow() {
  const about = "Marker: anyone may lay on this train";
  const marker = make(
    "span",
    { class: "marker", role: "img", "aria-label": about, title: about },
    draw("svg", {}, draw("use", { href: "icons.svg#marker" })),
    make("small", {}, "marker"),
  );
  return make(
    "li",
    { class: "train" },
    make("p", { class: "owner" }),
    make("button", { type: "button", class: "fold" }),
    make("div", { class: "cars", role: "img" }),
    make("p", { class: "signal" }, marker, make("b", { "aria-hidden": "true" })),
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
        make("span", { class: "score" }, `score ${scene.sides[seat.side - 1]?.score}`),
      ]
    : ["open to all"];
  owner.dataset.seat = row.dataset.colour = String(train.owner);
  owner.replaceChildren(make("b", {}, seat?.name ?? "Mexican"), " ", make("small", {}, ...about));
  row.classList.toggle("to-play", seat?.seat === scene.turn);
  row.classList.toggle("marked", train.marker);
  row.classList.toggle("open", !train.closed);
  row.classList.toggle("uncovered", train.uncovered);
  const number = partOf(row, ".signal b");
  number.textContent = number.dataset.number = String(train.number);
}

/**
 * @param {HTMLElement} row
 * @param {Train} train
 * @param {RowSize} size
 * @param {string | undefined} latest
 */
function showCars(row, train, { half, crosswise, lines }, latest) {
  const [fold, cars] = [partOf(row, ".fold"), partOf(row, ".cars")];
  const laid = train.tiles.map((car) =>
    car.double && crosswise ? { ...car, angle: UPRIGHT } : car,
  );
  const lengths = laid.map(({ angle }) => (angle === UPRIGHT ? half : 2 * half));
  const room = () => fitting(lengths, cars.getBoundingClientRect().width, Math.max(1, lines));
  row.classList.toggle("headed", lines > 0);
  fold.hidden = true;
  fold.hidden = room() >= laid.length;
  const isUnfolded = !fold.hidden && unfolded.has(train.end);
  const shown = isUnfolded ? laid : laid.slice(-room());
  const folded = laid.length - shown.length;
  row.classList.toggle("headed", lines > 0 || isUnfolded);
  fold.textContent = isUnfolded ? "Fold" : `+${folded}`;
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
  const felt = byId("board");
  const { scrollTop } = felt; // which is lost while unfolded rows are measured
  const hub = byId("engine");
  keepChildren(hub, [engine], () => showTile(make("span"), engine, UPRIGHT));
  hub.ariaLabel = `The engine: ${engine}`;
  const size = shareOut(trains.length);
  const ends = trains.map(({ end }) => end);
  const rows = keepChildren(byId("trains"), ends, emptyRow);
  trains.forEach((train, order) => {
    const row = /** @type {HTMLElement} */ (rows[order]);
    showOwner(row, train, scene);
    showCars(row, train, size, latest);
  });
  // Scrolling would cut off tiles in flight, so it is on only when it is needed.
  const scrolls = byId("trains").offsetHeight > felt.offsetHeight + 1;
  felt.classList.toggle("scrolls", scrolls);
  felt.tabIndex = scrolls ? 0 : -1;
  felt.scrollTop = scrollTop;
}

/**
 * The train whose row shows at a point.
 * @param {Scene} scene
 * @param {Point} at
 */
export function trainAt({ board }, { x, y }) {
  if (board.kind !== "trains") return undefined;
  const row = document.elementsFromPoint(x, y).find((element) => element.matches(".train"));
  return board.trains.find(({ end }) => row instanceof HTMLElement && end === row.dataset.key);
}

/**
 * @param {Train} train
 * @param {string} tile one that has no play on it
 */
export const whyNotOn = ({ closed, name, number }, tile) =>
  closed || `${tile} does not fit ${name}, whose open number is ${number}.`;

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

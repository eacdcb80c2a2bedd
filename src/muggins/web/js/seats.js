/** The other players: each one's name, and their tiles, face down until they may be seen. */

/** @import {Scene, Seat} from "./types.js" */
import { byId, counted, keepChildren, make } from "./dom.js";
import { showTile, UPRIGHT } from "./tile.js";

/** @type {Record<number, string[]>} where the others sit, clockwise, by how many they are */
const PLACES = { 1: ["north"], 2: ["west", "east"], 3: ["west", "north", "east"] };

/** @param {number} seat */
export const seatElement = (seat) => document.querySelector(`#table [data-seat="${seat}"]`);

/**
 * @param {HTMLElement} element
 * @param {Seat} seat
 * @param {Scene} scene
 */
function showSeat(element, { seat, name, side, did, size, tiles }, scene) {
  const [plate, held] = element.children;
  if (!plate || !held) return;
  const isPartner = scene.seats.some((you) => you.seat === scene.you && you.side === side);
  element.dataset.seat = String(seat);
  element.classList.toggle("to-play", scene.turn === seat);
  const about = `${isPartner ? "partner · " : ""}${counted(size, "tile")}`;
  const shown = isPartner && innerWidth < 700 ? counted(size, "tile") : about;
  plate.replaceChildren(make("b", {}, name), " ", make("span", {}, shown));
  const backs = Array.from({ length: size - tiles.length }, (_, place) => `back ${seat} ${place}`);
  keepChildren(held, [...tiles, ...backs], (key) =>
    showTile(make("span"), tiles.includes(key) ? key : null, UPRIGHT),
  );
  element.dataset.did = tiles.length ? "" : did;
  held.classList.toggle("face-up", tiles.length > 0);
  held.ariaLabel = `${name}: ${tiles.join(", ") || about}`;
}

function emptySeat() {
  const parts = [make("p", { class: "plate" }), make("div", { class: "held", role: "img" })];
  return make("div", { class: "seat" }, ...parts);
}

/**
 * @param {string} id
 * @param {Seat[]} seats
 * @param {Scene} scene
 */
function showGroup(id, seats, scene) {
  const keys = seats.map(({ seat }) => `${seat} of ${scene.seats.length}`);
  const elements = keepChildren(byId(id), keys, emptySeat);
  seats.forEach((seat, order) => {
    showSeat(/** @type {HTMLElement} */ (elements[order]), seat, scene);
  });
  return elements;
}

/** @param {Scene} scene */
export function showSeats(scene) {
  const near = scene.you ?? 1;
  const around = [...scene.seats.slice(near), ...scene.seats.slice(0, near - 1)];
  // In Mexican Train each player is shown beside their train.
  const hasTrains = scene.board.kind === "trains";
  const others = hasTrains ? [] : around;
  showGroup("seats", others, scene).forEach((element, order) => {
    element.classList.add(PLACES[others.length]?.[order] ?? "north");
  });
  // Nobody sits at a record, so its hands are shown where your hand would be.
  const listed = hasTrains
    ? scene.seats.filter(({ tiles }) => tiles.length)
    : scene.seats.slice(0, 1);
  showGroup("near-seat", scene.you ? [] : listed, scene);
}

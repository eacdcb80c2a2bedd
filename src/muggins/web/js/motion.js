/** Animates by comparing where each tile was with where it is now. */

import { byId, make } from "./dom.js";

const GLIDE_MS = 380;
const DEALING_MS = 450; // from the first tile dealt to the last
const CHEER_MARGIN = 36; // pixels from the edge
const EASING = "cubic-bezier(.25, .8, .3, 1)";

/** @typedef {{x: number, y: number, half: number, angle: number}} Pose */

export const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Element} element */
export function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * @param {HTMLElement} place
 * @param {Element} measured the place itself, or its tile, which may be in flight
 * @returns {Pose}
 */
function poseOf(place, measured) {
  const { width, height } = place.getBoundingClientRect();
  const angle = Number(place.dataset.angle);
  return { ...centreOf(measured), half: Math.min(width, height), angle };
}

function places() {
  return /** @type {HTMLElement[]} */ ([...byId("table").querySelectorAll(".place:has(.tile)")]);
}

/**
 * @param {Pose} a
 * @param {Pose} b
 */
const isSame = (a, b) =>
  a.angle === b.angle && Math.hypot(a.x - b.x, a.y - b.y, a.half - b.half) < 0.5;

/**
 * @param {HTMLElement} place
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} delay
 */
function fly(place, from, to, delay) {
  const tile = place.firstElementChild;
  const turn = ((from.angle - to.angle + 540) % 360) - 180;
  const shift = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
  const start = `${shift} rotate(${turn}deg) scale(${from.half / to.half})`;
  for (const running of tile?.getAnimations() ?? []) running.cancel();
  const timing = { duration: GLIDE_MS, easing: EASING, delay };
  tile?.animate({ transform: [start, "none"] }, { ...timing, fill: "backwards" });
  if (turn || Math.hypot(from.x - to.x, from.y - to.y) > 3 * to.half) {
    place.animate({ zIndex: [6, 6] }, timing);
  }
}

/**
 * Runs `change`, and glides every tile that it moved.
 * @param {() => void} change
 * @param {object} [arrivals]
 * @param {(place: HTMLElement) => Element | null} [arrivals.from] where a new tile comes from
 * @param {boolean} [arrivals.dealing] whether every tile is new
 */
export function gliding(change, { from = () => null, dealing = false } = {}) {
  if (prefersStill()) return change();
  const before = new Map(
    (dealing ? [] : places()).map((place) => {
      const seen = poseOf(place, place.firstElementChild ?? place);
      return [place.dataset.key, { seen, resting: poseOf(place, place) }];
    }),
  );
  change();
  // Everything is measured before anything moves, so the page is laid out only once.
  const flights = places().map((place) => {
    const to = poseOf(place, place);
    const was = before.get(place.dataset.key);
    if (was) return { place, to, start: isSame(was.resting, to) ? null : was.seen };
    const source = from(place);
    return { place, to, start: source && { ...to, ...centreOf(source), half: to.half / 2 } };
  });
  flights.forEach(({ place, start, to }, order) => {
    const delay = dealing ? (DEALING_MS * order) / flights.length : 0;
    if (start && to.half) fly(place, start, to, delay);
  });
}

export const hushCheer = () => document.querySelector(".cheer")?.remove();

/**
 * Floats the points up from the tile that scored them.
 * @param {Element} place
 * @param {number} points
 */
export function cheer(place, points) {
  if (prefersStill()) return;
  hushCheer();
  const { x, y } = centreOf(place);
  const badge = make("span", { class: "points cheer", "aria-hidden": "true" }, `+${points}`);
  const inside = Math.min(Math.max(x, CHEER_MARGIN), innerWidth - CHEER_MARGIN);
  const below = Math.max(y, byId("table").offsetTop + 2 * CHEER_MARGIN);
  Object.assign(badge.style, { left: `${inside}px`, top: `${below}px` });
  document.body.append(badge);
  const frames = [
    { opacity: 0, transform: "scale(.5)" },
    { opacity: 1, transform: "translateY(-30px) scale(1.1)", offset: 0.2 },
    { opacity: 1, transform: "translateY(-42px)", offset: 0.75 },
    { opacity: 0, transform: "translateY(-60px)" },
  ];
  const timing = { duration: 900, delay: GLIDE_MS * 0.7 };
  badge.animate(frames, { ...timing, fill: "both" }).onfinish = () => badge.remove();
}

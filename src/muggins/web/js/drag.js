/** Dragging a tile out of the hand, by mouse, pen or finger. */

import { byId } from "./dom.js";

const SLIP = 8; // pixels that a tap may wander before it is a drag

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {object} listener
 * @param {(tile: string) => boolean} listener.start says whether the tile may be dragged
 * @param {(tile: string, at: Point) => void} listener.move
 * @param {(tile: string, at: Point | null) => void} listener.drop `at` is null if called off
 */
export function watchDrags(listener) {
  byId("hand").addEventListener("pointerdown", (down) => {
    const place = down.target instanceof Element && down.target.closest("button");
    if (place && down.isPrimary && down.button === 0) follow(place, down, listener);
  });
}

/**
 * @param {HTMLElement} place
 * @param {PointerEvent} down
 * @param {Parameters<typeof watchDrags>[0]} listener
 */
function follow(place, down, listener) {
  const tile = place.dataset.key ?? "";
  const following = new AbortController();
  const { signal } = following;
  const isDragged = () => place.classList.contains("dragged");

  /** @param {PointerEvent} event */
  function move({ clientX: x, clientY: y, pointerId }) {
    if (pointerId !== down.pointerId) return;
    const [across, along] = [x - down.clientX, y - down.clientY];
    if (!isDragged()) {
      if (Math.hypot(across, along) < SLIP) return;
      if (!listener.start(tile)) return following.abort();
      place.classList.add("dragged");
    }
    place.style.setProperty("--dragged", `${across}px ${along}px`);
    listener.move(tile, { x, y });
  }

  /** @param {Point | null} at */
  function end(at) {
    following.abort();
    if (!isDragged()) return;
    // Letting go also makes a click, which must not lay the tile.
    const swallow = (/** @type {Event} */ click) => click.stopPropagation();
    addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(50) });
    listener.drop(tile, at);
  }

  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", (up) => end({ x: up.clientX, y: up.clientY }), { signal });
  addEventListener("pointercancel", () => end(null), { signal });
}

/** Lets go of a dragged tile, which stays where it was dropped until this is called. */
export function letGo() {
  document.querySelector(".dragged")?.classList.remove("dragged");
}

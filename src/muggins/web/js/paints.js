/** The gradients that every tile refers to. */

import { draw } from "./dom.js";

/**
 * @param {number} offset
 * @param {string} colour
 */
const stop = (offset, colour) => draw("stop", { offset, "stop-color": colour });

export const paints = () =>
  draw(
    "svg",
    { class: "paints", "aria-hidden": "true" },
    draw(
      "linearGradient",
      { id: "ivory", x2: 0.35, y2: 1 },
      stop(0, "#fffefa"),
      stop(0.55, "#f8f2e2"),
      stop(1, "#ebe1c8"),
    ),
    draw(
      "radialGradient",
      { id: "dimple", cx: 0.62, cy: 0.72, r: 0.7 },
      stop(0, "#ffffff42"),
      stop(0.5, "#ffffff00"),
      stop(1, "#00000066"),
    ),
    draw(
      "radialGradient",
      { id: "brass", cx: 0.35, cy: 0.3, r: 0.8 },
      stop(0, "#fbe9ab"),
      stop(1, "#9a6f1c"),
    ),
  );

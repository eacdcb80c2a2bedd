/** A small line chart, with a line at zero. */

import { draw } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [260, 96, 26, 8];

/**
 * @param {[x: number, y: number][]} points from left to right
 * @param {string} label
 * @param {{from?: number, mark?: number}} where the axis starts, and an upright line goes
 */
export function lineChart(points, label, { from = 0, mark } = {}) {
  const values = points.map(([, y]) => y);
  const [top, bottom] = [Math.ceil(Math.max(1, ...values)), Math.floor(Math.min(0, ...values))];
  const span = Math.max(1, (points.at(-1)?.[0] ?? 0) - from);
  const across = (/** @type {number} */ x) => LEFT + ((x - from) / span) * (WIDTH - LEFT - MARGIN);
  const down = (/** @type {number} */ y) =>
    MARGIN + ((top - y) / (top - bottom)) * (HEIGHT - 2 * MARGIN);
  const ticks = [
    ...new Set([0, top, bottom].filter((y) => y === 0 || Math.abs(down(y) - down(0)) > 10)),
  ].map((y) => draw("text", { x: LEFT - 6, y: down(y) + 3 }, y));
  return draw(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...ticks,
    draw("path", { class: "zero", d: `M${LEFT} ${down(0)}H${WIDTH}` }),
    ...(mark === undefined
      ? []
      : [draw("path", { class: "mark", d: `M${across(mark)} 0V${HEIGHT}` })]),
    draw("polyline", { points: points.map(([x, y]) => `${across(x)},${down(y)}`).join(" ") }),
    ...points.map(([x, y]) => draw("circle", { cx: across(x), cy: down(y), r: 2.5 })),
  );
}

/** @param {number} points */
export const signed = (points) => `${points < -0.05 ? "−" : "+"}${Math.abs(points).toFixed(1)}`;

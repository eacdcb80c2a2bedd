/** The table's sounds, made on the spot. */

import { preferences } from "./memory.js";

const LANDING_S = 0.2; // a tile is heard when it lands, not when it leaves the hand

/** @type {AudioContext | undefined} */
let context;

/**
 * One note that dies away.
 * @param {number} hertz
 * @param {number} after seconds from now
 * @param {number} seconds
 * @param {number} loudness
 */
function ring(hertz, after, seconds, loudness) {
  // A browser allows no sound until the page has been touched.
  if (!preferences.sound || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  context.resume();
  const start = context.currentTime + after;
  const note = new OscillatorNode(context, { frequency: hertz });
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(loudness, start + 0.001);
  level.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  note.connect(level).connect(context.destination);
  note.start(start);
  note.stop(start + seconds);
}

/**
 * Hard tiles ring for a moment at a few unrelated pitches, never twice quite the same.
 * @param {number} after
 * @param {number} loudness
 */
function click(after, loudness) {
  const pitch = 0.94 + Math.random() * 0.12;
  ring(210 * pitch, after, 0.06, loudness);
  ring(1270 * pitch, after, 0.035, loudness * 0.6);
  ring(2930 * pitch, after, 0.02, loudness * 0.4);
}

/** @param {{kind: string, points: number}} move */
export function soundOf({ kind, points }) {
  if (kind === "lay") click(LANDING_S, 0.2);
  if (kind === "draw") click(0, 0.07);
  if (kind === "pass") for (const knock of [0, 0.14]) ring(150, knock, 0.09, 0.25);
  if (points) {
    ring(784, LANDING_S + 0.1, 0.5, 0.05);
    ring(1175, LANDING_S + 0.2, 0.7, 0.05);
  }
}

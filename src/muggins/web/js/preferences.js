/** The menu's preferences, which apply at once. */

import { byId } from "./dom.js";
import { choice, toggle } from "./fields.js";
import { prefer, preferences } from "./memory.js";

const PACES = { 2.2: "Slow", 1.2: "Steady", 0.5: "Brisk", 0: "Instant" };
const PIPS = { auto: "Colour on big sets", black: "Black", colour: "Colour", numerals: "Numerals" };
const THEMES = { auto: "As the device", light: "Light", dark: "Dark" };

/** @param {() => void} changed */
export function showPreferences(changed) {
  /** @param {keyof typeof preferences} name */
  const setter = (name) => (/** @type {string | boolean} */ value) => {
    prefer({ [name]: value });
    changed();
  };
  const paces = Object.entries(PACES).sort(([a], [b]) => Number(b) - Number(a));
  byId("preferences").replaceChildren(
    choice("Pace", paces, preferences.pace, setter("pace")),
    choice("Pips", Object.entries(PIPS), preferences.pips, setter("pips")),
    choice("Theme", Object.entries(THEMES), preferences.theme, setter("theme")),
    toggle("Draw and pass for me", preferences.autoDraw, setter("autoDraw")),
    toggle("Ask before I blunder", preferences.tutor, setter("tutor")),
    toggle("Sound", preferences.sound, setter("sound")),
  );
}

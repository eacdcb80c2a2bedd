/** What this browser remembers between visits, other than its statistics. */

const USUAL_PREFERENCES = {
  pace: "1.2",
  autoDraw: false,
  sound: true,
  pips: "auto",
  theme: "auto",
  moveList: true,
  panel: "move-list",
  tutor: false,
};

/**
 * The choices for a new game. `rules` has each game's departures from its usual options.
 * @typedef {object} Choices
 * @property {string} game
 * @property {boolean} single
 * @property {string} level
 * @property {Record<string, Record<string, string>>} rules
 */

/** @type {Choices} */
export const USUAL_CHOICES = { game: "fives", single: false, level: "club", rules: {} };

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`muggins.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  localStorage.setItem(`muggins.${name}`, JSON.stringify(value));
}

/** @type {typeof USUAL_PREFERENCES} */
export const preferences = { ...USUAL_PREFERENCES, ...recall("preferences") };

/** @param {Partial<typeof USUAL_PREFERENCES>} changes */
export function prefer(changes) {
  remember("preferences", Object.assign(preferences, changes));
}

/** @returns {Choices} */
export const choices = () => ({ ...structuredClone(USUAL_CHOICES), ...recall("choices") });

/** @returns {string} this browser's id, which is how a saved table knows that it is yours */
export function browserId() {
  if (!recall("browser")) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    remember("browser", bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall("browser");
}

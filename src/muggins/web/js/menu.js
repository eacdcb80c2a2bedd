/** The three-dot menu: the choices for a new game, and the preferences. */

/** @import {Game, HouseRule, Menu} from "./types.js" */
/** @import {Choices} from "./memory.js" */
import { byId, capitalised, dialogById } from "./dom.js";
import { choice, number, toggle } from "./fields.js";
import { choices, prefer, preferences } from "./memory.js";

/** What the menu shows, which is remembered once it has started a game. */
export const draft = choices();

/**
 * @param {Menu} menu
 * @param {Choices} chosen
 */
const gameOf = ({ games }, chosen) =>
  /** @type {Game} */ (games.find(({ game }) => game === chosen.game) ?? games[0]);

/**
 * The request that starts a game.
 * @param {Menu} menu
 * @param {Choices} chosen
 */
export function newGameRequest(menu, chosen) {
  const { game, singleDeal } = gameOf(menu, chosen);
  const options = { ...chosen.rules[game], ...(chosen.single ? singleDeal : {}) };
  return { type: "new", game, options, level: chosen.level };
}

/** @param {Partial<Choices>} changes */
function choose(changes) {
  Object.assign(draft, changes);
  byId("menu-error").textContent = "";
}

/**
 * @param {Game} game
 * @param {Record<string, string>} changes an empty value, or the usual one, drops a house rule
 */
function changeRules(game, changes) {
  const { rules } = draft;
  const all = Object.entries({ ...rules[game.game], ...changes });
  const unusual = all.filter(([name, value]) => value && value !== game.usual[name]);
  choose({ rules: { ...rules, [game.game]: Object.fromEntries(unusual) } });
  countHouseRules(game);
}

/** @param {Game} game */
function countHouseRules({ game, houseRules }) {
  const changed = houseRules.filter(({ name }) => draft.rules[game]?.[name]).length;
  byId("house-rules-changed").textContent = changed ? `(${changed} changed)` : "";
}

/**
 * @param {Game} game
 * @param {HouseRule} rule
 */
function ruleField(game, { name, label, explains, choices: values }) {
  const [value, usual = ""] = [draft.rules[game.game]?.[name], game.usual[name]];
  const changed = (/** @type {string} */ value) => changeRules(game, { [name]: value });
  if (values) return choice(label, values, value ?? usual, changed, explains);
  const attributes = { placeholder: name === "rounds" ? "all" : usual, value: value ?? "" };
  return number(label, attributes, changed, explains);
}

/** @param {Menu} menu */
function showChoices(menu) {
  const focused = document.activeElement?.id;
  const chosen = draft;
  const game = gameOf(menu, chosen);
  const players = chosen.rules[game.game]?.players ?? game.usual.players ?? "";
  /** @param {Partial<Choices>} changes */
  const chooseAndShow = (changes) => {
    choose(changes);
    showChoices(menu);
  };
  /** @type {[string, string][]} */
  const lengths = [
    ["match", "A match"],
    ["single", "Single deals"],
  ];
  byId("match-choices").replaceChildren(
    choice(
      "Game",
      menu.games.map(({ game, title }) => [game, title]),
      game.game,
      (game) => chooseAndShow({ game }),
      game.explains,
    ),
    choice(
      "Table size",
      game.players.map((players) => [String(players), `${players} players`]),
      players,
      (players) => {
        changeRules(game, { players, teams: "" });
        showChoices(menu);
      },
    ),
    choice("Play", lengths, chosen.single ? "single" : "match", (length) =>
      chooseAndShow({ single: length === "single" }),
    ),
    choice(
      "Opponents",
      menu.levels.map((level) => [level, capitalised(level)]),
      chosen.level,
      (level) => choose({ level }),
      "Random lays anything, Greedy grabs points, and Club has a good player's habits.",
    ),
  );
  const settled = [
    ...(chosen.single ? Object.keys(game.singleDeal) : []),
    ...(players === "4" ? [] : ["teams"]),
  ];
  const inPlay = game.houseRules.filter(({ name }) => !settled.includes(name));
  byId("house-rules").replaceChildren(...inPlay.map((rule) => ruleField(game, rule)));
  countHouseRules(game);
  byId("usual-rules").onclick = () => {
    changeRules(game, Object.fromEntries(game.houseRules.map(({ name }) => [name, ""])));
    showChoices(menu);
  };
  if (focused) document.getElementById(focused)?.focus();
}

const PACES = { 2.2: "Slow", 1.2: "Steady", 0.5: "Brisk", 0: "Instant" };
const PIPS = { auto: "Colour on big sets", black: "Black", colour: "Colour", numerals: "Numerals" };
const THEMES = { auto: "As the device", light: "Light", dark: "Dark" };

/** @param {() => void} changed */
function showPreferences(changed) {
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
    toggle("Sound", preferences.sound, setter("sound")),
  );
}

/**
 * @param {Menu} menu
 * @param {boolean} wouldGiveUp whether a new game would count as a loss
 * @param {() => void} preferencesChanged
 */
export function openMenu(menu, wouldGiveUp, preferencesChanged) {
  showChoices(menu);
  showPreferences(preferencesChanged);
  byId("giving-up").hidden = !wouldGiveUp;
  byId("menu-error").textContent = "";
  dialogById("menu").showModal();
}

/** The three-dot menu: the choices for a new game, and the preferences. */

/** @import {Game, HouseRule, Menu, Scene} from "./types.js" */
/** @import {Choices} from "./memory.js" */
import { byId, capitalised, dialogById } from "./dom.js";
import { choice, number } from "./fields.js";
import { choices } from "./memory.js";
import { showPreferences } from "./preferences.js";

const UP_FRONT = ["first-turn"]; // house rules that every table has its own way with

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
const foldedRules = ({ houseRules }) => houseRules.filter(({ name }) => !UP_FRONT.includes(name));

/**
 * @param {Game} game
 * @param {string} name
 */
const setting = (game, name) => draft.rules[game.game]?.[name] ?? game.usual[name] ?? "";

/** @param {Game} game */
function countHouseRules(game) {
  const changed = foldedRules(game).filter(({ name }) => draft.rules[game.game]?.[name]).length;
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

/**
 * Offers only the table sizes that the chosen set can seat.
 * @param {Game} game
 * @param {() => void} changed
 */
function sizeField(game, changed) {
  const sizes = game.players[setting(game, "set")] ?? [];
  const isLimited = Object.values(game.players).some((others) => others.length > sizes.length);
  return choice(
    "Table size",
    sizes.map((players) => [String(players), `${players} players`]),
    setting(game, "players"),
    (players) => {
      changeRules(game, { players, teams: "" });
      changed();
    },
    isLimited ? "For more players, choose a larger set under House rules." : "",
  );
}

/**
 * Offers only the sets that can seat the chosen table.
 * @param {Game} game
 * @param {HouseRule} rule
 * @param {() => void} changed
 */
function setField(game, rule, changed) {
  const players = Number(setting(game, "players"));
  const sets = rule.choices?.filter(([set]) => game.players[set]?.includes(players)) ?? [];
  const field = ruleField(game, { ...rule, choices: sets });
  field.addEventListener("change", changed);
  return field;
}

/** @param {Menu} menu */
function showChoices(menu) {
  const focused = document.activeElement?.id;
  const chosen = draft;
  const game = gameOf(menu, chosen);
  const again = () => showChoices(menu);
  /** @param {Partial<Choices>} changes */
  const chooseAndShow = (changes) => {
    choose(changes);
    showChoices(menu);
  };
  /** @type {[string, string][]} */
  const lengths = [
    ["match", "A match"],
    ["single", `Single ${game.noun}s`],
  ];
  byId("match-choices").replaceChildren(
    choice(
      "Game",
      menu.games.map(({ game, title }) => [game, title]),
      game.game,
      (game) => chooseAndShow({ game }),
      game.explains,
    ),
    sizeField(game, again),
    choice("Play", lengths, chosen.single ? "single" : "match", (length) =>
      chooseAndShow({ single: length === "single" }),
    ),
    choice(
      "Opponents",
      menu.levels.map((level) => [level, capitalised(level)]),
      chosen.level,
      (level) => choose({ level }),
      "Greedy grabs points, Club has a good player's habits, Expert has learnt from millions of deals, and Master also reads your play and looks ahead. None of them sees your tiles.",
    ),
    ...game.houseRules
      .filter(({ name }) => UP_FRONT.includes(name))
      .map((rule) => ruleField(game, rule)),
  );
  const settled = [
    ...(chosen.single ? Object.keys(game.singleDeal) : []),
    ...(setting(game, "players") === "4" ? [] : ["teams"]),
  ];
  const inPlay = foldedRules(game).filter(({ name }) => !settled.includes(name));
  byId("house-rules").replaceChildren(
    ...inPlay.map((rule) =>
      rule.name === "set" ? setField(game, rule, again) : ruleField(game, rule),
    ),
  );
  countHouseRules(game);
  byId("usual-rules").onclick = () => {
    changeRules(game, Object.fromEntries(foldedRules(game).map(({ name }) => [name, ""])));
    showChoices(menu);
  };
  if (focused) document.getElementById(focused)?.focus();
}

/**
 * @param {Menu} menu
 * @param {Scene | null} givenUp what a new game would turn into a loss
 * @param {() => void} preferencesChanged
 */
export function openMenu(menu, givenUp, preferencesChanged) {
  showChoices(menu);
  showPreferences(preferencesChanged);
  byId("giving-up").hidden = !givenUp;
  byId("giving-up").textContent =
    `This gives up the ${givenUp?.noun} in play, which counts as a loss.`;
  byId("menu-error").textContent = "";
  dialogById("menu").showModal();
}

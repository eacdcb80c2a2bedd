/** The rules of the real table, and who sits at it. */

/** @import {Game, HouseRule, Menu} from "../types.js" */
/** @import {Seating} from "./types.js" */
import { byId, make } from "../dom.js";
import { choice, number } from "../fields.js";
import { recall, remember } from "../memory.js";

/** @type {Seating} */
const draft = { game: "fives", options: {}, names: [], leader: 0, ...recall("advisor-seating") };

export const seating = () => draft;

/** @param {Partial<Seating>} changes */
const choose = (changes) => remember("advisor-seating", Object.assign(draft, changes));

/** @param {Record<string, string>} changes an empty value drops a house rule */
function changeOptions(changes) {
  const all = Object.entries({ ...draft.options, ...changes });
  choose({ options: Object.fromEntries(all.filter(([, value]) => value)) });
}

/** @param {number} place in the order of play after you, from 0 */
const usualName = (place) => `Player ${place + 2}`;

/**
 * @param {Game} game
 * @param {HouseRule} rule
 */
function houseRule({ usual }, { name, label, explains, choices }) {
  const changed = (/** @type {string} */ value) => changeOptions({ [name]: value });
  const [value, standard = ""] = [draft.options[name], usual[name]];
  const placeholder = name === "rounds" ? "all" : standard;
  return choices
    ? choice(label, choices, value ?? standard, changed, explains)
    : number(label, { placeholder, value: value ?? "" }, changed, explains);
}

/**
 * @param {number} place
 * @param {boolean} isPartner
 */
function nameField(place, isPartner) {
  const typed = { placeholder: usualName(place), value: draft.names[place] ?? "" };
  const attributes = { ...typed, inputmode: "text", maxlength: 40 };
  const label = place ? `${usualName(place)}${isPartner ? " (partner)" : ""}` : "Next after you";
  /** @param {string} name */
  const changed = (name) => {
    const length = Math.max(place + 1, draft.names.length);
    choose({
      names: Array.from({ length }, (_, n) => (n === place ? name : draft.names[n] || "")),
    });
  };
  return number(label, attributes, changed, "");
}

/** @param {number[]} places */
function leaderField(places) {
  const names = ["You", ...places.map((place) => draft.names[place] || usualName(place))];
  return choice(
    "First to play",
    names.map((name, leader) => [String(leader), name]),
    String(draft.leader),
    (leader) => choose({ leader: Number(leader) }),
  );
}

/** @param {Menu} menu */
export function showSetup(menu) {
  const game = /** @type {Game} */ (menu.games.find((g) => g.game === draft.game) ?? menu.games[0]);
  const { players = "", teams } = { ...game.usual, ...draft.options };
  const sizes = [...new Set(Object.values(game.players).flat())];
  const places = [...Array(Number(players) - 1).keys()];
  const focused = document.activeElement?.id;
  /** @param {Partial<Seating>} changes */
  const reseat = (changes) => {
    choose({ ...changes, leader: 0 });
    showSetup(menu);
  };
  // Rounds go round the table from whoever starts, so that is asked once.
  const leading = make("div", {}, leaderField(places));
  const names = places.map((place) => nameField(place, teams === "yes" && place === 1));
  for (const field of names) {
    field.oninput = () => leading.replaceChildren(leaderField(places));
  }
  byId("match-choices").replaceChildren(
    choice(
      "Game",
      menu.games.map((each) => [each.game, each.title]),
      game.game,
      (chosen) => reseat({ game: chosen, options: {} }),
      game.explains.replace("North is your partner", "Partners sit opposite"),
    ),
    choice(
      "Players",
      sizes.map((size) => [String(size), `${size} players`]),
      players,
      (size) => {
        changeOptions({ players: size, teams: "" });
        reseat({});
      },
    ),
    ...names,
    ...(game.noun === "round" ? [leading] : []),
  );
  const rules = game.houseRules.filter(({ name }) => name !== "teams" || players === "4");
  byId("house-rules").replaceChildren(...rules.map((rule) => houseRule(game, rule)));
  byId("house-rules").onchange = ({ target }) => {
    if (target instanceof HTMLSelectElement) showSetup(menu);
  };
  if (focused) document.getElementById(focused)?.focus();
}

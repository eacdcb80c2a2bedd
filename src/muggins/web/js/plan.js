/** The planning rack: your tiles in the order, and the way round, that you mean to lay them. */

/** @import {Planned, Play, Scene} from "./types.js" */
import { recall, remember } from "./memory.js";

/** @param {Scene} scene */
const roundOf = (scene) => `${scene.table?.id}/${scene.deal}`;

/** @param {Planned} planned */
function halves({ tile, flipped }) {
  const [high, low] = tile.split("-").map(Number);
  return flipped ? { left: low, right: high } : { left: high, right: low };
}

/**
 * The plan with the tiles since laid still in it, so that one taken back returns to its place.
 * @param {Scene} scene
 * @returns {Planned[]}
 */
function whole(scene) {
  const kept = recall("plan");
  /** @type {Planned[]} */
  const tiles = kept?.round === roundOf(scene) ? kept.tiles : [];
  const drawn = scene.hand.filter(({ tile }) => !tiles.some((planned) => planned.tile === tile));
  return [...tiles, ...drawn.map(({ tile }) => ({ tile, flipped: false }))];
}

/** @param {Scene} scene */
export const planOf = (scene) =>
  whole(scene).filter(({ tile }) => scene.hand.some((held) => held.tile === tile));

/**
 * @param {Scene} scene
 * @param {Planned[]} tiles
 */
const keep = (scene, tiles) => remember("plan", { round: roundOf(scene), tiles });

/**
 * Fixes the place of tiles just drawn, at the end of the rack.
 * @param {Scene} scene
 */
export const settle = (scene) => keep(scene, whole(scene));

/**
 * The number that a tile at this place must show on its left to go on with the chain.
 * @param {Scene} scene
 * @param {Planned[]} plan
 * @param {number} place
 */
function wanted({ board, you }, plan, place) {
  const before = plan[place - 1];
  if (before) return halves(before).right;
  return board.kind === "trains" ? board.trains.find(({ owner }) => owner === you)?.number : null;
}

/**
 * How many tiles, from the first, make a chain from your train.
 * @param {Scene} scene
 * @param {Planned[]} plan
 */
export function chainLength(scene, plan) {
  const gap = plan.findIndex(
    (planned, place) => halves(planned).left !== wanted(scene, plan, place),
  );
  return gap < 0 ? plan.length : gap;
}

/**
 * How many tiles the planned chain would have after a play.
 * @param {Scene} scene
 * @param {string} tile
 * @param {Play} play
 */
export function chainLengthAfter(scene, tile, { end, leaves }) {
  const { board } = scene;
  if (board.kind !== "trains") return 0;
  const trains = board.trains.map((each) =>
    each.end === end ? { ...each, number: leaves } : each,
  );
  const rest = planOf(scene).filter((planned) => planned.tile !== tile);
  return chainLength({ ...scene, board: { ...board, trains } }, rest);
}

/**
 * Moves a tile, and turns it if that makes it match the one before.
 * @param {Scene} scene
 * @param {string} tile
 * @param {number} place
 */
export function moveTo(scene, tile, place) {
  const plan = planOf(scene);
  const moved = plan.find((planned) => planned.tile === tile);
  if (!moved || place < 0 || place >= plan.length) return;
  const others = plan.filter((planned) => planned !== moved);
  const { left, right } = halves(moved);
  if (left !== right && right === wanted(scene, others, place)) moved.flipped = !moved.flipped;
  keep(scene, others.toSpliced(place, 0, moved));
}

/**
 * @param {Scene} scene
 * @param {string} tile
 */
export function flip(scene, tile) {
  const turned = (/** @type {Planned} */ each) =>
    each.tile === tile ? { tile, flipped: !each.flipped } : each;
  keep(scene, whole(scene).map(turned));
}

/**
 * Puts a chain first, and the other tiles after it as they were.
 * @param {Scene} scene
 * @param {Planned[]} chain
 */
export function startWith(scene, chain) {
  const others = planOf(scene).filter(({ tile }) => !chain.some((link) => link.tile === tile));
  keep(scene, [...chain, ...others]);
}

/**
 * @param {Scene} scene
 * @param {string} tile
 */
export function describe(scene, tile) {
  const plan = planOf(scene);
  const place = plan.findIndex((planned) => planned.tile === tile);
  const { left, right } = halves(plan[place] ?? { tile, flipped: false });
  return `${left}-${right} is in place ${place + 1}. Your chain has ${chainLength(scene, plan)}.`;
}

/** The shapes of what the advisor's routes send and take. */

/** @import {Scene} from "../types.js" */

/**
 * @typedef {{tile: string, move: string, points: number}} Offer
 * @typedef {{label: string, number: number | null, plays: Offer[]}} Row
 * @typedef {{kind: "hand" | "shows", seat: number, prompt: string, tiles: string[], size: number}} AskingTiles
 * @typedef {{kind: "leader", prompt: string, leaders: {seat: number, name: string}[]}} AskingLeader
 * @typedef {{kind: "move", seat: number, prompt: string, rows: Row[], stuck: string[], draws: string[], unlikely: string[]}} AskingMove
 * @typedef {AskingTiles | AskingLeader | AskingMove} Asking
 * @typedef {{kind: Asking["kind"], seat: number, text?: string}} Entry
 */

/**
 * @typedef {object} OwnView
 * @property {number} number
 * @property {string[]} tiles
 * @property {{name: string, size: number}[]} others
 * @property {boolean} isLive
 * @property {boolean} hasChoice
 * @property {string[]} told
 * @typedef {OwnView & Pick<Scene, "noun" | "board" | "boneyard" | "latest" | "warning" | "result">} Deal
 */

/**
 * @typedef {Pick<Scene, "game" | "title" | "target" | "sides"> & {set: number, asking: Asking | null, deal: Deal | null}} RealTable
 * @typedef {{game: string, options: Record<string, string>, names: string[], leader: number}} Seating
 */

export {};

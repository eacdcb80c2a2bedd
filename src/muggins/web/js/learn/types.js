/** The shapes of what the server sends to the Learn page. */

/** @import {Held, Line, Result} from "../types.js" */

/**
 * @typedef {{key: string, title: string, text: string, task: string}} Lesson
 * @typedef {{title: string, text: string, tiles?: string[], facts?: string[]}} Note
 * @typedef {{label: string, share: number, figure: string}} Bar
 * @typedef {{title: string, note: string, bars: Bar[]}} Chart
 * @typedef {Record<"steps" | "ideas", Lesson[]>} Lessons
 * @typedef {Record<"leads" | "games" | "sets" | "questions", Note[]>} Notes
 */

/**
 * A lesson's position, after the moves made so far.
 * @typedef {object} Tried
 * @property {string} game
 * @property {Line} board
 * @property {Held[]} hand
 * @property {string | null} stuck
 * @property {{name: string, size: number, tiles: string[]}} north
 * @property {string} news
 * @property {{right: boolean, remark: string} | null} verdict
 * @property {Result | null} result
 */

export {};

/** The shapes of what the server sends. A tile is its name, such as "6-3". */

/**
 * @typedef {{halves: number[], total: number, points: number}} Count
 * @typedef {{move: string, end: string | null, leaves: number, count: Count | null}} Play
 * @typedef {{tile: string, plays: Play[], why: string}} Held
 * @typedef {{seat: number, name: string, side: number, did: string, size: number, tiles: string[]}} Seat
 * @typedef {{seat: number, name: string, text: string, count: number | null, points: number}} Turn
 */

/**
 * Positions are centres, in halves of a tile. At angle 0 a tile's larger half is on the left.
 * @typedef {{x: number, y: number, angle: number}} Position
 * @typedef {object} Line
 * @property {"line"} kind
 * @property {(Position & {tile: string})[]} tiles
 * @property {(Position & {end: string, number: number})[]} spots
 * @property {[left: number, top: number, width: number, height: number]} box
 * @property {string | null} spinner
 * @property {Count | null} count
 */

/**
 * @typedef {object} Train
 * @property {string} end
 * @property {string} name
 * @property {number | null} owner
 * @property {number} number
 * @property {boolean} marker
 * @property {string} closed why you may not lay on it, if that is so
 * @property {boolean} uncovered whether it ends in the double that must be covered
 * @property {{tile: string, angle: number, double: boolean}[]} tiles
 */

/**
 * @typedef {{kind: "trains", engine: string, trains: Train[], latest: string, count: null}} Trains
 * @typedef {{rank: number | null, seat: number, name: string, before: number, charges: number[], total: number}} Standing
 * @typedef {{rounds: number[], rows: Standing[]}} Sheet
 * @typedef {{tile: string, flipped: boolean}} Planned
 */

/**
 * @typedef {object} Result
 * @property {string} headline
 * @property {string} how
 * @property {{name: string, tiles: string[], size: number, pips: string}[]} hands
 * @property {[words: string, sum: string][]} working
 * @property {{name: string, inPlay: number, gain: number, total: number}[]} sides
 * @property {string | null} match who won the match, once it is over
 * @property {boolean} final whether no deal follows at this table
 * @property {boolean} won
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {number} state
 * @property {string} level
 * @property {boolean} moved whether you have moved in this deal
 * @property {boolean} isPractice
 * @property {boolean} takenBack
 * @property {boolean} won
 * @property {number} score
 * @property {number | null} seconds
 */

/**
 * All that is shown: a seat's view of a table, or a position in a record.
 * @typedef {object} Scene
 * @property {"scene"} type
 * @property {string} game
 * @property {string} title
 * @property {Record<string, string>} rules
 * @property {number} deal
 * @property {"deal" | "round"} noun
 * @property {boolean} isMatch
 * @property {number | null} you
 * @property {number | null} turn
 * @property {Seat[]} seats
 * @property {{name: string, score: number}[]} sides
 * @property {number} target
 * @property {number} boneyard
 * @property {boolean} canDraw
 * @property {Line | Trains} board
 * @property {Sheet | null} sheet
 * @property {number} moves
 * @property {{seat: number, kind: string, tile: string | null, points: number} | null} last
 * @property {Turn[]} turns
 * @property {string} latest
 * @property {string} warning
 * @property {string} prompt
 * @property {Result | null} result
 * @property {Held[]} hand
 * @property {string | null} stuck the move other than a tile that is open to you
 * @property {Table | null} table
 * @property {{deal: number, deals: number, move: number, moves: number, table: string | null, faceUp: boolean} | null} record
 * @property {boolean} [isNew] whether it is the first of a record just opened
 */

/**
 * @typedef {{type: "hint", state: number, move: string, text: string}} Hint
 * @typedef {{type: "refused", about: string, text: string}} Refusal
 * @typedef {{type: "seated" | "yours", table: string, token: string}} Seated
 * @typedef {{type: "chain", needed: number, start: number, tiles: Planned[]}} Chain
 * @typedef {Scene | Coaching | Review | History | Hint | Chain | Refusal | Seated | {type: "saved", record: string}} Message
 */

/**
 * @typedef {object} Option
 * @property {string} move
 * @property {string} words
 * @property {number} value
 * @property {number} error
 * @property {number} loss
 * @property {string} grade
 * @property {number} points
 * @property {number} reply_chance
 * @property {number} reply_points
 */

/**
 * @typedef {{panel: "analysis", options: Option[], reason: string}} Analysis
 * @typedef {{name: string, holds: Record<string, number>, lacks: string}} OtherHand
 * @typedef {{panel: "tracker", own: string[], out: number[], others: OtherHand[]}} Tracker
 * @typedef {{type: "coach", table: string, state: number} & (Analysis | Tracker)} Coaching
 */

/**
 * It has only `deal` and `progress` until it is finished.
 * @typedef {object} Review
 * @property {"coach"} type
 * @property {"review"} panel
 * @property {number} deal
 * @property {number} progress
 * @property {number | null} [seat]
 * @property {Verdict[]} [verdicts]
 * @property {[move: number, lead: number][]} [graph]
 * @property {{result: number, play: number, luck: number} | null} [split]
 */

/**
 * @typedef {{after: number, seat: number, words: string, loss: number, grade: string, better: string}} Verdict
 * @typedef {{type: "history", tables: {table: string, title: string, scores: string, at: number, goesOn: boolean}[]}} History
 */

/**
 * @typedef {object} HouseRule
 * @property {string} name
 * @property {string} label
 * @property {string} explains
 * @property {[value: string, label: string][]} [choices]
 */

/**
 * @typedef {object} Game
 * @property {string} game
 * @property {string} title
 * @property {string} explains
 * @property {"deal" | "round"} noun
 * @property {Record<string, number[]>} players the table sizes for each set
 * @property {Record<string, string>} usual
 * @property {Record<string, string>} singleDeal the options that make it one deal at a time
 * @property {HouseRule[]} houseRules
 */

/** @typedef {{games: Game[], levels: string[]}} Menu */

export {};

// Types shared between modules. Only the type checker loads this file.

/**
 * @typedef {"always" | "safe" | "off"} Mode
 * @typedef {"easy" | "medium" | "hard" | "random"} Level
 *
 * @typedef {object} Choices What a player's tables remember: see service/choices.py.
 * @property {boolean} [live_verdict]
 * @property {"dark" | "light"} [theme]
 * @property {"blue" | "red" | "green" | "black"} [back]
 * @property {boolean} [four_colours]
 * @property {boolean} [large_faces]
 * @property {boolean} [left_handed]
 * @property {"slow" | "normal" | "fast" | "off"} [speed]
 * @property {boolean} [sound]
 * @property {"move" | "select"} [tap]
 * @property {string[]} [guides_seen]
 *
 * @typedef {object} Pile
 * @property {string} id
 * @property {string} name
 * @property {(string | null)[]} cards Bottom to top; null is a card that the player cannot see.
 * @property {{rank: string, suits: string} | null} needs A foundation's next card.
 * @property {number} [run] How many of the top cards are in building order.
 *
 * @typedef {{reason: string | null, offer: Mode | null}} Explanation
 *
 * @typedef {object} View The game as the server describes it: see docs/protocol.md.
 * @property {string} id
 * @property {string} game
 * @property {number | null} deal
 * @property {string | null} daily
 * @property {{moves: number, clock_ms: number, mode: Mode, helped: boolean} | null} win
 * @property {Exclude<Level, "random"> | null} level
 * @property {boolean} saved
 * @property {number} revision
 * @property {"playing" | "stuck" | "won"} state
 * @property {Mode | null} mode
 * @property {string | null} base
 * @property {number} moves
 * @property {number} clock_ms
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {boolean} can_finish
 * @property {Pile[]} piles
 * @property {string[]} legal
 * @property {string[][]} upcoming
 * @property {string[]} played
 * @property {Explanation | null} take_back_note
 */

/**
 * @typedef {object} Grip The top cards of a pile, as the player took hold of them.
 * @property {string} source
 * @property {number} count
 * @property {string} card The card that was touched, to notice if it has left since.
 *
 * @typedef {{action: "move", move: string}
 *   | {action: "mode", mode: Mode}
 *   | {action: "rewind", cursor: number}
 *   | {action: "undo" | "redo" | "restart" | "finish"}} Command
 * @typedef {{action: "tap", grip: Grip} | {action: "drop", grip: Grip, targets: string[]}} Gesture
 *   A drop's targets are the piles that the card overlapped, the most overlapped first.
 * @typedef {{action: "deal", deal?: number, level?: Level}} Deal
 * @typedef {Command | Gesture | Deal} Intent Anything that the player can ask for.
 */

/**
 * @typedef {"verdict" | "hint" | "solution" | "turning-point"} Question
 * @typedef {"winnable" | "lost" | "unknown"} Verdict
 * @typedef {{move: string, text: string}} Step
 * @typedef {Step & {guess: boolean}} Hint
 * @typedef {{cursor: number, number: number, move: string | null, text: string, certain: boolean}} TurningPoint
 *
 * @typedef {object} Answer What the solver says: see docs/protocol.md.
 * @property {Verdict} verdict
 * @property {Mode | null} offer
 * @property {Hint | null} [hint]
 * @property {Step[]} [solution]
 * @property {TurningPoint | null} [turning_point]
 * @property {Verdict} [start]
 */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {z: number}} Spot
 * @typedef {Point & {width: number, height: number}} Box
 *
 * @typedef {object} Place Where a pile lies.
 * @property {number} x
 * @property {number} y
 * @property {"down" | "right"} [fan] Without one, the pile is squared up.
 * @property {number} [fanned] Only this many top cards are fanned, and the rest lie squared beneath.
 * @property {"free" | "redeal"} [mark] What the slot shows while the pile is empty.
 * @property {number} [reach] The longest the fan may be. By default it runs to the table's edge.
 * @property {"needs" | "count" | "label"} [caption] What is written above the pile.
 * @property {string} [label] The caption's words, before any count.
 * @property {string} [group] The caption is for all the piles whose ids begin with this.
 *
 * @typedef {object} Plan One way to arrange a game's piles, measured in card widths.
 * @property {number} width
 * @property {number} height The least that it needs; fans use whatever more there is.
 * @property {Record<string, Place>} places
 *
 * @typedef {object} Spacing Lengths that depend on the size of the cards, in card widths.
 * @property {number} down How much of a card shows its index when fanned downwards.
 * @property {number} right The same, fanned to the right.
 * @property {number} caption The height of a caption.
 * @property {number} pitch From one pile to the next in a row.
 *
 * @typedef {((spacing: Spacing) => Plan)[]} Layout
 *   A game's plans. The table uses the first of those that give the largest cards.
 */

export {};

// The JSON that the server sends: see docs/protocol.md. Only the type checker loads this file.

/**
 * @typedef {"always" | "safe" | "off"} Mode
 * @typedef {"easy" | "medium" | "hard"} Level
 * @typedef {"winnable" | "lost" | "unknown"} Verdict
 * @typedef {"verdict" | "hint" | "solution" | "turning-point"} Question
 */

/**
 * @typedef {object} Needs A foundation's next card.
 * @property {string} rank
 * @property {string} suits
 */

/**
 * @typedef {object} PileView
 * @property {string} id
 * @property {string} name
 * @property {(string | null)[]} cards Bottom to top; null is a card that the player cannot see.
 * @property {number} run How many of the top cards are in building order.
 * @property {Needs | null} needs
 */

/**
 * @typedef {object} Win A game's first win.
 * @property {number} moves
 * @property {number} clock_ms
 * @property {Mode} mode
 * @property {boolean} helped
 */

/**
 * @typedef {object} Refusal Why a move is not allowed, and the mode that would allow it.
 * @property {string | null} reason
 * @property {Mode | null} offer
 */

/**
 * @typedef {object} View The game as the player sees it.
 * @property {string} id
 * @property {string} game
 * @property {number | null} deal
 * @property {string | null} daily
 * @property {Win | null} win
 * @property {Level | null} level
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
 * @property {PileView[]} piles
 * @property {string[]} legal
 * @property {string[][]} upcoming
 * @property {string[]} played
 * @property {Refusal | null} take_back_note
 */

/**
 * @typedef {object} Step One move of a solution.
 * @property {string} move
 * @property {string} text
 */

/**
 * @typedef {object} Hint
 * @property {string} move
 * @property {string} text
 * @property {boolean} guess
 */

/**
 * @typedef {object} TurningPoint The last position that is known to be winnable.
 * @property {number} cursor
 * @property {number} number
 * @property {string | null} move
 * @property {string} text
 * @property {boolean} certain
 */

/**
 * @typedef {object} Answer What the solver says about a game in play.
 * @property {number} revision
 * @property {Verdict} verdict
 * @property {Mode | null} offer
 * @property {Hint | null} [hint]
 * @property {Step[]} [solution]
 * @property {TurningPoint | null} [turning_point]
 * @property {Verdict} [start]
 */

/**
 * @typedef {object} Review What the solver says about a replay.
 * @property {Verdict} verdict
 * @property {Verdict} start
 * @property {TurningPoint | null} turning_point
 */

/**
 * @typedef {object} ReplayStep
 * @property {number} cursor
 * @property {number} moves
 * @property {string} text
 * @property {string[]} played
 * @property {PileView[]} piles Only those that the step changed.
 */

/**
 * @typedef {object} Replay
 * @property {string} game
 * @property {number | null} deal
 * @property {Mode | null} mode
 * @property {number} cursor
 * @property {PileView[]} piles
 * @property {ReplayStep[]} steps
 * @property {boolean} won
 * @property {{code: string} | {game_id: string}} source
 * @property {boolean} in_play
 * @property {string | null} link
 */

/**
 * @typedef {object} Share
 * @property {string} layout
 * @property {string | null} replay
 */

/**
 * @typedef {object} Choices What a player's tables remember.
 * @property {boolean} live_verdict
 * @property {"dark" | "light"} theme
 * @property {"blue" | "red" | "green" | "black"} back
 * @property {boolean} four_colours
 * @property {boolean} large_faces
 * @property {boolean} left_handed
 * @property {"slow" | "normal" | "fast" | "off"} speed
 * @property {boolean} sound
 * @property {"move" | "select"} tap
 * @property {string[]} guides_seen
 */

/**
 * @typedef {object} ImportCounts
 * @property {number} imported
 * @property {number} already_here
 */

/**
 * @typedef {object} ErrorReply
 * @property {string} error
 * @property {string} message
 * @property {View} [view] With the error `stale`, the game as it is now.
 */

export {};

// The JSON that the server sends: see docs/library/http-api.md. Only the type checker loads this file.
// Do not edit it: `python -m tools.protocol_types` writes it from the server's own types.

/** @typedef {"always" | "safe" | "off"} Mode */

/** @typedef {"easy" | "medium" | "hard"} Level */

/** @typedef {"winnable" | "lost" | "unknown"} Verdict */

/** @typedef {"won" | "stuck" | "given-up"} Outcome */

/** @typedef {"verdict" | "hint" | "solution" | "turning-point" | "advice" | "chance" | "grades"} Question */

/** @typedef {"best" | "fine" | "costly"} Grade */

/**
 * What a foundation takes next.
 * @typedef {object} NextCard
 * @property {string} rank
 * @property {string} suits
 */

/**
 * One pile, from bottom to top, with null for a card that the player cannot see.
 * @typedef {object} PileView
 * @property {string} id
 * @property {string} name
 * @property {(string | null)[]} cards
 * @property {number} run
 * @property {NextCard | null} needs
 */

/**
 * A game's first win.
 * @typedef {object} WinView
 * @property {number} moves
 * @property {number} clock_ms
 * @property {Mode} mode
 * @property {boolean} helped
 */

/**
 * Why cards will not move, and the building mode in which they would. Null if they will.
 * @typedef {object} RefusalView
 * @property {string | null} reason
 * @property {Mode | null} offer
 */

/**
 * A game at its cursor. docs/library/http-api.md describes each field.
 * @typedef {object} View
 * @property {string} id
 * @property {string} game
 * @property {number | null} deal
 * @property {Level | null} level
 * @property {string | null} daily
 * @property {boolean} saved
 * @property {number} revision
 * @property {"playing" | "stuck" | "won"} state
 * @property {Mode | null} mode
 * @property {string | null} base
 * @property {number} moves
 * @property {number} clock_ms
 * @property {WinView | null} win
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {boolean} can_finish
 * @property {PileView[]} piles
 * @property {string[]} legal
 * @property {string[][]} upcoming
 * @property {string[]} played
 * @property {RefusalView | null} take_back_note
 */

/**
 * A game's record and history. Times are milliseconds since 1970, UTC.
 * @typedef {object} GameState
 * @property {string} id
 * @property {string} game
 * @property {number | null} deal
 * @property {string | null} layout
 * @property {string | null} daily
 * @property {Level | null} level
 * @property {string[]} steps
 * @property {number} cursor
 * @property {number} revision
 * @property {number} revision_lead
 * @property {number} clock_ms
 * @property {number} created_at
 * @property {number} updated_at
 * @property {boolean} is_open
 * @property {boolean} saved
 * @property {boolean} helped
 * @property {boolean} played_on
 * @property {Outcome | null} outcome
 * @property {WinView | null} win
 */

/**
 * A move in notation and in words.
 * @typedef {object} WordedMove
 * @property {string} move
 * @property {string} text
 */

/**
 * The next move of a win or, where none is known, a guess.
 * @typedef {object} Hint
 * @property {string} move
 * @property {string} text
 * @property {boolean} guess
 */

/**
 * The last position known to be winnable, and the action that was taken from it.
 * @typedef {object} TurningPoint
 * @property {number} cursor
 * @property {number} number
 * @property {boolean} certain
 * @property {string | null} move
 * @property {string} text
 */

/**
 * The answer about a game in play. Each question adds its own fields.
 * @typedef {object} Answer
 * @property {number} revision
 * @property {Verdict} verdict
 * @property {Mode | null} offer
 * @property {Hint | null} [hint]
 * @property {string | null} [reason]
 * @property {WordedMove[]} [solution]
 * @property {TurningPoint | null} [turning_point]
 * @property {Verdict} [start]
 */

/**
 * Where a whole game stopped being winnable.
 * @typedef {object} ReplayAnswer
 * @property {Verdict} verdict
 * @property {TurningPoint | null} turning_point
 * @property {Verdict} start
 */

/**
 * What the coach makes of a game in play. Each question adds its own fields.
 * @typedef {object} CoachAnswer
 * @property {number} revision
 * @property {number | null} chance
 * @property {boolean} hidden
 * @property {WordedMove | null} [advice]
 * @property {string} [reason]
 * @property {Record<string, Grade>} [grades]
 */

/** @typedef {"fine" | "mistake" | "loses"} MarkGrade */

/**
 * One move of the player's, made from `cursor`, and what the review says of it.
 * @typedef {object} MarkView
 * @property {string} move
 * @property {string} text
 * @property {number} cursor
 * @property {number} number
 * @property {MarkGrade} grade
 * @property {number | null} before
 * @property {number | null} chance
 * @property {number} luck
 * @property {boolean} is_estimate
 * @property {WordedMove | null} better
 * @property {string} reason
 * @property {string} why_lost
 * @property {number} cost
 * @property {WordedMove | null} best
 * @property {string} best_reason
 * @property {WordedMove[]} best_line
 * @property {WordedMove[]} runs_out
 * @property {string | null} theme
 */

/**
 * The review of a line of play. `cost` is all that was given away, with `chance_left` at the end.
 * @typedef {object} Review
 * @property {string} headline
 * @property {string} summary
 * @property {number} cost
 * @property {number} chance_left
 * @property {number[]} costliest
 * @property {MarkView[]} marks
 */

/**
 * How many moves have been reviewed. While `review` is null, ask again.
 * @typedef {object} ReviewReply
 * @property {number} done
 * @property {number} total
 * @property {Review | null} review
 */

/**
 * One step, with only the piles that it changed.
 * @typedef {object} StepView
 * @property {number} cursor
 * @property {number} moves
 * @property {string} text
 * @property {string[]} played
 * @property {PileView[]} piles
 */

/**
 * What names a replay in a request: a code, or a game and perhaps one of its lines.
 * @typedef {object} ReplaySource
 * @property {string} [code]
 * @property {string} [game_id]
 * @property {string} [line]
 */

/**
 * What a replay page carries. The page plays the record: the piles of each step are for programs.
 * @typedef {object} Replay
 * @property {string} game
 * @property {number | null} deal
 * @property {Mode | null} mode
 * @property {boolean} won
 * @property {number} cursor
 * @property {PileView[]} piles
 * @property {StepView[]} steps
 * @property {string | null} layout
 * @property {string[]} record
 * @property {ReplaySource} source
 * @property {boolean} in_play
 * @property {string | null} link
 */

/**
 * The position as layout text, and the replay's address unless the game is too long for a link.
 * @typedef {object} Share
 * @property {string} layout
 * @property {string | null} replay
 */

/**
 * Every choice, with its default.
 * @typedef {object} TablePreferences
 * @property {boolean} live_verdict
 * @property {boolean} live_chance
 * @property {boolean} live_grades
 * @property {"dark" | "light"} theme
 * @property {"blue" | "red" | "green" | "black"} back
 * @property {boolean} four_colours
 * @property {boolean} large_faces
 * @property {boolean} left_handed
 * @property {"slow" | "normal" | "fast" | "off"} speed
 * @property {boolean} sound
 * @property {"move" | "select"} tap
 * @property {boolean} show_clock
 * @property {boolean} open_waste
 * @property {string[]} guides_seen
 */

/**
 * How many of a file's games brought something new, and how many did not.
 * @typedef {object} ImportCounts
 * @property {number} imported
 * @property {number} already_here
 */

/**
 * A code and the cause in words. With `stale`, the game as it is now.
 * @typedef {object} ErrorReply
 * @property {string} error
 * @property {string} message
 * @property {View} [view]
 */

/**
 * One of the player's devices.
 * @typedef {object} DeviceView
 * @property {string} id
 * @property {string} name
 * @property {number} linked_at
 * @property {boolean} is_this
 */

/**
 * A code, its link, and the link's QR code as rows of 0 and 1.
 * @typedef {object} Invitation
 * @property {string} code
 * @property {string} link
 * @property {string[]} qr
 * @property {number} lasts_ms
 */

/**
 * What became of a batch: it has either `revision` or `error`.
 * @typedef {object} BatchResult
 * @property {number} [revision]
 * @property {GameState} [game]
 * @property {string} [error]
 * @property {string} [message]
 * @property {number} [retry_ms]
 */

/**
 * A result for each batch, and how long to gather commands before sending again.
 * @typedef {object} BatchReply
 * @property {BatchResult[]} results
 * @property {number} pause_ms
 */

/** @typedef {"right" | "wrong" | "waiting" | "undecided" | "shown"} Finding */

/**
 * What names a position in an answer: its id, or a cursor of a replay.
 * @typedef {object} ExerciseSource
 * @property {string} [id]
 * @property {ReplaySource} [replay]
 * @property {number} [cursor]
 */

/**
 * What the page Practice carries. In its layout the hidden cards are sorted, and mean nothing.
 * @typedef {object} ExerciseView
 * @property {ExerciseSource} source
 * @property {string} game
 * @property {string} layout
 * @property {Mode} mode
 * @property {boolean} hidden
 * @property {boolean} stock_seen
 * @property {string | null} played
 */

/**
 * What came of an answer in Practice. `best` is null unless it was asked for.
 * @typedef {object} PracticeAnswer
 * @property {Finding} finding
 * @property {string} reason
 * @property {WordedMove | null} best
 * @property {string[]} line
 * @property {boolean} is_best
 * @property {boolean} goes_on
 */

export {};

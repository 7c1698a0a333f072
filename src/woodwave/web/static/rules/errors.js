// What bad input throws. Every message is a sentence for the player.

export class WoodwaveError extends Error {}

/** The rules refuse a command. */
export class IllegalMoveError extends WoodwaveError {}

/** A game has as many steps as one may. */
export class GameTooLongError extends IllegalMoveError {}

/** A record does not replay by the rules. */
export class DamagedRecordError extends WoodwaveError {}

/** A text does not describe a position. */
export class LayoutError extends WoodwaveError {}

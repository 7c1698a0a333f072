// The types of points and layouts. Only the type checker loads this file.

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
 * @property {number} [deal] A stock that is dealt so many cards at a time fans out one card for each deal.
 * @property {boolean} [wholeSuit] This foundation takes a finished suit, all at once.
 * @property {boolean} [tucked] It lies partly over the pile before it, and shows only once it has cards.
 * @property {boolean} [shaded] The cards that cannot be lifted are shaded.
 * @property {"free" | "redeal"} [mark] What the slot shows while the pile is empty.
 * @property {number} [reach] The longest the fan may be. By default it runs to the table's edge.
 * @property {"needs" | "count" | "label" | "deals" | "suits"} [caption] What is written above the pile.
 * @property {string} [label] The caption's words, before any count.
 * @property {boolean} [readable] The player may look through this waste, and count the unseen cards.
 * @property {string} [group] The caption is for all the piles whose ids begin with this.
 * @property {boolean} [centred] Such a caption is centred over this pile, and does not start at its edge.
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
 * @property {number} pixel One pixel, for lettering, which does not shrink with the cards.
 *
 * @typedef {((spacing: Spacing) => Plan)[]} Layout
 *   A game's plans. The table uses the first, unless a later one gives clearly larger cards.
 */

export {};

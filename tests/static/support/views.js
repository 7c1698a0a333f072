// Piles and views in a few words.

/**
 * `piles({ t1: "? KS QH" })` is one pile: a face-down card, then a king, then a queen.
 * @param {Record<string, string>} contents
 * @param {Record<string, number>} [runs]
 */
export function piles(contents, runs = {}) {
  return Object.entries(contents).map(([id, text]) => {
    const cards = text ? text.split(" ").map((code) => (code === "?" ? null : code)) : [];
    return { id, name: id, cards, run: runs[id] ?? 0, needs: null };
  });
}

/** The reverse of `piles`. */
export function contentsOf(list) {
  return Object.fromEntries(list.map(({ id, cards }) => [id, cards.map((code) => code ?? "?").join(" ")]));
}

export function view(contents, fields = {}) {
  return { revision: 0, legal: [], upcoming: [], piles: piles(contents), ...fields };
}

export function grip(source, card, count = 1) {
  return { source, count, card };
}

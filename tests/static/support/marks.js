// Reviews for tests.

/** Marks of moves in a row, from `[before, chance, what else differs]`. */
export function marksOf(...rows) {
  return rows.map(([before, chance, more], place) => ({
    place,
    number: place + 1,
    grade: "fine",
    luck: 0,
    rank: 0,
    is_estimate: true,
    before,
    chance,
    ...more,
  }));
}

export const OPEN = { is_estimate: false };

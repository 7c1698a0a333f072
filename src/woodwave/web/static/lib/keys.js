// Which key was pressed, whatever the keyboard's alphabet.

/** One character of an alphabet that has no Latin letters to match a shortcut with. */
const OTHER_ALPHABET = /^(?!\p{Script=Latin})[\p{Letter}\p{Mark}]$/u;

/**
 * The key's name in lower case. Latin layouts go by the letter typed, wherever it lies. Others go
 * by the letter that QWERTY has in that place, which their keyboards print beside their own.
 * @param {{key: string, code: string}} event
 */
export function keyOf({ key, code }) {
  const latin = OTHER_ALPHABET.test(key) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  return (latin ?? key).toLowerCase();
}

// The table's sounds: soft sine notes, like a small marimba.

/**
 * @typedef {"move" | "refusal" | "win"} Cue
 * @typedef {{hertz: number[], apart: number, ring: number, loudness: number}} Tune Times are in seconds.
 */

/** @type {Record<Cue, Tune>} */
const TUNES = {
  move: { hertz: [440], apart: 0, ring: 0.09, loudness: 0.12 },
  refusal: { hertz: [262, 220], apart: 0.1, ring: 0.16, loudness: 0.14 },
  win: { hertz: [392, 523, 659, 784, 1047], apart: 0.13, ring: 1.1, loudness: 0.09 },
};
/** A note that began at full strength would click. */
const ATTACK = 0.005;
const SILENT = 0.0001;

/**
 * @param {AudioContext} context
 * @param {Cue} cue
 */
export function play(context, cue) {
  const { hertz, apart, ring, loudness } = TUNES[cue];
  for (const [i, frequency] of hertz.entries()) {
    const start = context.currentTime + i * apart;
    const note = new OscillatorNode(context, { frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + ATTACK)
      .exponentialRampToValueAtTime(SILENT, start + ring);
    note.connect(envelope).connect(context.destination);
    note.start(start);
    note.stop(start + ring);
  }
}

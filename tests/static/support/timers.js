import { setImmediate } from "node:timers/promises";

/** Stops the test's timers. Returns a function that lets all else finish, and then rings those that are set. */
export function holdTimers(context) {
  const timers = new Set();
  context.mock.method(globalThis, "setTimeout", (ring, _delay, ...values) => {
    const timer = () => ring(...values);
    timers.add(timer);
    return timer;
  });
  context.mock.method(globalThis, "clearTimeout", (timer) => timers.delete(timer));
  return async () => {
    await setImmediate();
    for (const timer of [...timers]) if (timers.delete(timer)) timer();
  };
}

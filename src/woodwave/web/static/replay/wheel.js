// Turns a mouse's wheel, or a touchpad's stream of small turns, into steps.

const PIXELS_A_STEP = 50;
/** A turn after this long is a new one, and steps at once however small it is. */
const REST_MS = 150;

/**
 * @param {HTMLElement} element
 * @param {(direction: number) => void} step
 */
export function onWheel(element, step) {
  let travelled = 0;
  let last = { time: -Infinity, direction: 0 };

  /** @param {WheelEvent} event */
  function turn(event) {
    const { deltaX, deltaY, timeStamp: time } = event;
    // Those zoom, and swipe through the history.
    if (event.ctrlKey || Math.abs(deltaY) <= Math.abs(deltaX)) return;
    event.preventDefault();
    const direction = Math.sign(deltaY);
    const isNew = time - last.time > REST_MS || direction !== last.direction;
    last = { time, direction };
    travelled += Math.abs(deltaY);
    if (!isNew && travelled < PIXELS_A_STEP) return;
    travelled = 0;
    step(direction);
  }

  element.addEventListener("wheel", turn, { passive: false });
}

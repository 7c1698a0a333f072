// A button may go with the tap that presses it. The second tap of a pair must not reach what lay beneath.

const PAIR_MS = 500;
/** In pixels. A finger does not land twice on the same spot. */
const PAIR_REACH = 20;

export function swallowStrayTaps() {
  /** @type {{control: Element, click: MouseEvent} | null} */
  let last = null;
  let isStray = false;

  /** @param {PointerEvent} press */
  const followsLast = ({ timeStamp, clientX, clientY }) =>
    last !== null &&
    last.control.getClientRects().length === 0 &&
    timeStamp - last.click.timeStamp < PAIR_MS &&
    Math.hypot(clientX - last.click.clientX, clientY - last.click.clientY) < PAIR_REACH;

  /** @param {PointerEvent} press */
  const onPress = (press) => {
    isStray = followsLast(press);
    if (isStray) press.stopPropagation();
  };

  /** @param {MouseEvent} click */
  const onClick = (click) => {
    const isByKeyboard = click.detail === 0;
    if (isByKeyboard) return;
    if (isStray) {
      click.stopPropagation();
      click.preventDefault();
      return;
    }
    const control = click.target instanceof Element && click.target.closest("button, dialog");
    last = control ? { control, click } : null;
  };

  window.addEventListener("pointerdown", onPress, { capture: true });
  window.addEventListener("click", onClick, { capture: true });
}

// Shows a code with its link and its QR code.

import { find } from "../lib/dom.js";

/** @import { Invitation } from "../lib/protocol.js" */

/** The blank squares that a scanner needs on each side. */
const QR_MARGIN = 4;

const invitation = find("#invitation", HTMLElement);
const address = find("#link", HTMLInputElement);

address.addEventListener("focus", () => address.select());

/** @param {Invitation} shown */
export function showInvitation({ code, link, qr }) {
  const side = qr.length + 2 * QR_MARGIN;
  const squares = qr.flatMap((row, y) => [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  find("#qr", SVGSVGElement).setAttribute("viewBox", `${-QR_MARGIN} ${-QR_MARGIN} ${side} ${side}`);
  find("#qr path", SVGPathElement).setAttribute("d", squares.join(""));
  address.value = link;
  invitation.hidden = false;
  const text = find("#code", HTMLElement);
  text.textContent = code;
  text.focus();
}

export function hideInvitation() {
  invitation.hidden = true;
}

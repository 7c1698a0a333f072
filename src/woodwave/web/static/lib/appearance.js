// The choices that change how the table looks. The server writes them on <html>, where styles
// and scripts both read them, so that the first frame is already right.

/** @import { TablePreferences } from "./protocol.js" */

const { dataset } = document.documentElement;

/** @type {Record<string, number>} How many times longer than normal an animation lasts. */
const PACES = { slow: 1.8, normal: 1, fast: 0.5, off: 0 };

export function pace() {
  return PACES[dataset.speed ?? "normal"] ?? 1;
}

export function arrangement() {
  return { largeFaces: dataset.largeFaces === "true", leftHanded: dataset.leftHanded === "true" };
}

export function isWasteOpen() {
  return dataset.openWaste === "true";
}

/** @param {Partial<TablePreferences>} choices Those that have nothing to do with the look are ignored. */
export function changeAppearance(choices) {
  const root = document.documentElement;
  for (const [name, value] of Object.entries(choices)) {
    const attribute = `data-${name.replaceAll("_", "-")}`;
    if (root.hasAttribute(attribute)) root.setAttribute(attribute, String(value));
  }
  const frame = getComputedStyle(document.body).getPropertyValue("--frame");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", frame.trim());
}

// Draws the chance to win behind the timeline.

import { create, find } from "../../lib/dom.js";
import { numberHeights } from "./graph-shapes.js";

/** @import { Point, Shapes } from "./graph-shapes.js" */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {Shapes} shapes
 * @param {number} length The timeline's last frame.
 */
export function drawGraph({ lines, swings, undecided }, length) {
  const across = (/** @type {number} */ place) => (100 * place) / (length || 1);
  const trace = (/** @type {Point[]} */ points) =>
    points.map(([place, chance]) => `${across(place)},${100 - 100 * chance}`).join(" ");

  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 100 100");
  picture.setAttribute("preserveAspectRatio", "none");
  const draw = (/** @type {string} */ kind, /** @type {Point[]} */ points) => {
    const line = picture.appendChild(document.createElementNS(SVG, "polyline"));
    line.setAttribute("class", kind);
    line.setAttribute("points", trace(points));
  };
  for (const line of lines) {
    draw("area", [[line[0][0], 0], ...line, [line[line.length - 1][0], 0]]);
    draw("chance", line);
  }
  const costliest = swings.filter(({ rank }) => rank).sort((a, b) => a.rank - b.rank);
  const heights = numberHeights(costliest.map(({ points }) => across(points[0][0])));
  for (const { kind, rank, points } of swings) {
    if (rank) draw("stem", [[points[0][0], heights[rank - 1]], points[0]]);
    draw(kind, points);
  }

  const bands = undecided.map(([from, to]) => {
    const band = create("span", "undecided");
    Object.assign(band.style, { left: `${across(from)}%`, width: `${across(to - from)}%` });
    return band;
  });
  // A move's sign stands where it was chosen, and luck's where the cards left the game.
  const signs = swings.map(({ kind, rank, points }) => {
    const [place, chance] = points[kind === "luck" ? points.length - 1 : 0];
    const sign = create("span", `swing ${kind}`, rank ? String(rank) : "");
    Object.assign(sign.style, {
      left: `${across(place)}%`,
      bottom: `${100 * (rank ? heights[rank - 1] : chance)}%`,
    });
    return sign;
  });
  find(".graph", HTMLElement).replaceChildren(...bands, picture, ...signs);

  const kinds = new Set([...swings.map(({ kind }) => kind), ...undecided.map(() => "undecided")]);
  for (const key of document.querySelectorAll(".graph-key [data-kind]")) {
    key.toggleAttribute("hidden", !kinds.has(key.getAttribute("data-kind") ?? ""));
  }
}

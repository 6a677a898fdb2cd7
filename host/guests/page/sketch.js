// Draws what the host has sketched.
import { makeSvg } from "./dom.js";

const ruler = document.createElement("canvas").getContext("2d");
// The page's font may not be the host's, so it fits text by itself, as Canvas::sizeToFit does.
const smallestPrint = 11.5;
const narrowestPrint = 0.75;

/** @param {Mark} mark @param {Box} box */
function textOf(mark, [x, y, width, height]) {
  const weight = mark.bold ? "bold" : "normal";
  if (ruler) ruler.font = `${weight} 100px Cantarell, system-ui, sans-serif`;
  const byWidth = ruler ? (100 * width) / ruler.measureText(mark.text || "").width : Infinity;
  const size = Math.min(mark.size || 12, height / 1.2, Math.max(byWidth, Math.min(smallestPrint, byWidth / narrowestPrint)));
  const text = makeSvg("text", {
    "x": mark.centred ? x + width / 2 : x,
    "y": y + height / 2 + size * 0.35,
    "fill": mark.color,
    "font-size": size,
    "font-weight": weight,
    "text-anchor": mark.centred ? "middle" : "start",
    ...(size > byWidth ? { textLength: width, lengthAdjust: "spacingAndGlyphs" } : {}),
  });
  text.textContent = mark.text || "";
  return text;
}

/** @param {Mark} mark @param {string} edge */
function glowOf(mark, edge) {
  const glow = makeSvg("radialGradient", { id: "glow", r: 0.71 });
  glow.append(makeSvg("stop", { "offset": 0.2, "stop-color": mark.color }), makeSvg("stop", { "offset": 1, "stop-color": edge }));
  return [glow, makeSvg("path", { d: mark.path || "", fill: "url(#glow)" })];
}

/** @param {Mark} mark */
function elementsOf(mark) {
  if (mark.box) return [textOf(mark, mark.box)];
  if (mark.edge) return glowOf(mark, mark.edge);
  const d = mark.path || "";
  return [makeSvg("path", mark.pen ? { d, "fill": "none", "stroke": mark.color, "stroke-width": mark.pen } : { d, fill: mark.color })];
}

/** @param {Element} layer @param {Mark[]} marks */
export function draw(layer, marks) {
  layer.replaceChildren(...marks.flatMap(elementsOf));
}

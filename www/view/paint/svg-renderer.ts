/** Draws shapes as SVG, where a colour may be a CSS variable. Soft shadows are left to CSS. */
import { svg } from "../markup";
import { type Box, baselineOf, FONT, type Shape } from "./shapes";

function nodeOf(shape: Shape): SVGElement {
  if ("shapes" in shape) {
    const { shapes, x = 0, y = 0, scale = 1, turn = 0, alpha } = shape;
    const transform = `translate(${x} ${y}) scale(${scale}) rotate(${turn})`;
    return svg("g", { transform, opacity: alpha }, ...shapes.map(nodeOf));
  }
  const node =
    "text" in shape
      ? svg(
          "text",
          { x: shape.x, y: baselineOf(shape), "font-size": shape.size, "font-weight": shape.weight ?? 700 },
          shape.text,
        )
      : svg("path", {
          d: shape.path,
          opacity: shape.alpha,
          "stroke-width": shape.width,
          "stroke-dasharray": shape.dash?.join(" "),
        });
  // Dark-mode extensions lighten strokes but keep fills, which erases a tile's lines. Only this priority beats theirs.
  node.style.setProperty("fill", shape.fill ?? "none", "important");
  if ("stroke" in shape && shape.stroke) node.style.setProperty("stroke", shape.stroke, "important");
  return node;
}

/** A picture of what lies in `box`. It is hidden from screen readers, so its text stands beside it. */
export function picture({ x, y, width, height }: Box, shapes: Shape[], className = "picture"): SVGSVGElement {
  const attributes = {
    class: className,
    viewBox: `${x} ${y} ${width} ${height}`,
    "aria-hidden": "true",
    "font-family": FONT,
    "text-anchor": "middle",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return svg("svg", attributes, ...shapes.map(nodeOf));
}

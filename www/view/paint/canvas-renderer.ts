/** Draws shapes on a canvas. */
import { baselineOf, FONT, type Group, type Label, type Outline, type Shape } from "./shapes";

function drawGroup(
  context: CanvasRenderingContext2D,
  { shapes, x = 0, y = 0, scale = 1, turn = 0 }: Group,
): void {
  context.translate(x, y);
  context.scale(scale, scale);
  context.rotate((turn * Math.PI) / 180);
  drawShapes(context, shapes);
}

function drawLabel(context: CanvasRenderingContext2D, label: Label): void {
  context.font = `${label.weight ?? 700} ${label.size}px ${FONT}`;
  context.textAlign = "center";
  context.fillStyle = label.fill;
  context.fillText(label.text, label.x, baselineOf(label));
}

function drawOutline(
  context: CanvasRenderingContext2D,
  { path, fill, stroke, width = 1, dash = [], shadow }: Outline,
): void {
  const outline = new Path2D(path);
  if (shadow) {
    // Shadows ignore the transform, so they are scaled by hand.
    const { a, b } = context.getTransform();
    const unit = Math.hypot(a, b);
    Object.assign(context, { shadowColor: "#1e12004d", shadowBlur: 5 * unit, shadowOffsetY: 2 * unit });
  }
  if (fill) {
    context.fillStyle = fill;
    context.fill(outline);
  }
  if (stroke) {
    Object.assign(context, { strokeStyle: stroke, lineWidth: width, lineCap: "round", lineJoin: "round" });
    context.setLineDash(dash);
    context.stroke(outline);
  }
}

export function drawShapes(context: CanvasRenderingContext2D, shapes: Shape[]): void {
  for (const shape of shapes) {
    context.save();
    if ("alpha" in shape) context.globalAlpha *= shape.alpha ?? 1;
    if ("shapes" in shape) drawGroup(context, shape);
    else if ("text" in shape) drawLabel(context, shape);
    else drawOutline(context, shape);
    context.restore();
  }
}

/** A picture as plain data. The painter makes one, and a renderer puts it on a canvas or into SVG. */

export interface Outline {
  /** SVG path data. */
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
  alpha?: number;
  shadow?: boolean;
}

/** Text centred on a point. */
export interface Label {
  text: string;
  x: number;
  y: number;
  size: number;
  fill: string;
  weight?: number;
}

/** Shapes that are turned by `turn` degrees, then scaled, then moved. */
export interface Group {
  shapes: Shape[];
  x?: number;
  y?: number;
  scale?: number;
  turn?: number;
  alpha?: number;
}

export type Shape = Outline | Label | Group;

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, sans-serif';

/** The baseline that centres digits on a label's point. */
export function baselineOf({ y, size }: Label): number {
  return y + size * 0.36;
}

export function circle(radius: number): string {
  return `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

export function roundedBox({ x, y, width, height }: Box, radius: number): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (dx: number, dy: number): string =>
    `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  return `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

export function between(from: Point, to: Point, fraction: number): Point {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

/** The point `distance` along the way from `from` to `to`. */
export function towards(from: Point, to: Point, distance: number): Point {
  return between(from, to, distance / Math.hypot(to.x - from.x, to.y - from.y));
}

/** A closed shape through `corners`, each rounded off over its own length. */
export function roundedPolygon(corners: [x: number, y: number, rounding: number][]): string {
  const points = corners.map(([x, y]) => ({ x, y }));
  const curves = corners.map(([x, y, rounding], i) => {
    const [start, end] = [i - 1, (i + 1) % points.length].map((neighbour) => {
      const point = towards({ x, y }, points.at(neighbour) as Point, rounding);
      return `${point.x.toFixed(1)} ${point.y.toFixed(1)}`;
    });
    return `${start}Q${x} ${y} ${end}`;
  });
  return `M${curves.join("L")}z`;
}

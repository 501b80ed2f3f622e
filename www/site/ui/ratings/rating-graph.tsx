/** A rating's course as a line, with a step across for each result. */
import type { JSX } from "preact";
import { useTranslation } from "../site";
import { useDates } from "../use-dates";
import { RATING_MESSAGES } from "./messages";

export interface RatingPoint {
  time: number;
  value: number;
}

const [WIDTH, HEIGHT] = [320, 124];
const PLOT = { left: 38, right: WIDTH - 8, top: 8, bottom: HEIGHT - 22 };
const GRID_STEPS = [50, 100, 200, 500, 1000];
const MAX_GRID_GAPS = 3;

/** Round values that enclose all of `values`, from the lowest. */
function gridOf(values: number[]): number[] {
  const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  const step =
    GRID_STEPS.find((one) => (high - low) / one <= MAX_GRID_GAPS) ?? Math.ceil(high / MAX_GRID_GAPS);
  const first = Math.floor(low / step);
  const gaps = Math.max(1, Math.ceil(high / step) - first);
  return Array.from({ length: gaps + 1 }, (_, i) => (first + i) * step);
}

/** It needs two points, oldest first. */
export function RatingGraph({ points }: { points: RatingPoint[] }): JSX.Element | null {
  const [texts, dates] = [useTranslation(RATING_MESSAGES), useDates({ day: "numeric", month: "short" })];
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || points.length < 2) return null;
  const grid = gridOf(points.map(({ value }) => value));
  const [low = 0, high = 1] = [grid[0], grid.at(-1)];
  const x = (i: number): number => PLOT.left + ((PLOT.right - PLOT.left) * i) / (points.length - 1);
  const y = (value: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low);
  const line = points.map(({ value }, i) => `${x(i).toFixed(1)},${y(value).toFixed(1)}`).join(" ");
  const [from, to] = [dates.format(first.time), dates.format(last.time)];
  return (
    <svg
      class="rating-graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={texts.graph(first.value, from, last.value, to)}
    >
      {grid.map((value) => (
        <g key={value}>
          <line x1={PLOT.left} x2={PLOT.right} y1={y(value)} y2={y(value)} />
          <text x={PLOT.left - 6} y={y(value) + 4} text-anchor="end">
            {value}
          </text>
        </g>
      ))}
      <polygon points={`${PLOT.left},${PLOT.bottom} ${line} ${PLOT.right},${PLOT.bottom}`} />
      <polyline points={line} />
      <circle cx={PLOT.right} cy={y(last.value)} r="4" />
      <text x={PLOT.left} y={HEIGHT - 5}>
        {from !== to && from}
      </text>
      <text x={PLOT.right} y={HEIGHT - 5} text-anchor="end">
        {to}
      </text>
    </svg>
  );
}

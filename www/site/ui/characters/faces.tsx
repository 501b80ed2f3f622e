/** The characters' faces. Each lies on a disc of its own colour, so it looks the same on a light and a dark page. */
import type { JSX } from "preact";
import type { CharacterId } from "../../model/ladder/characters";

const INK = "#2b2420";
const CREAM = "#fff8ea";
const PINK = "#f2a0a0";

/** A shape on the left, and its mirror image. */
function Pair({ children }: { children: JSX.Element | JSX.Element[] }): JSX.Element {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 64 0)">{children}</g>
    </>
  );
}

function Line({ d, colour = INK, width = 1.6 }: { d: string; colour?: string; width?: number }): JSX.Element {
  return <path d={d} fill="none" stroke={colour} stroke-width={width} />;
}

function Eyes({ x, y, r = 2.6 }: { x: number; y: number; r?: number }): JSX.Element {
  return (
    <>
      {[x, 64 - x].map((cx) => (
        <g key={cx}>
          <circle cx={cx} cy={y} r={r} fill={INK} />
          <circle cx={cx + r / 3} cy={y - r / 3} r={r / 3} fill="#fff" />
        </g>
      ))}
    </>
  );
}

const FACES: Record<CharacterId, [disc: string, draw: () => JSX.Element]> = {
  chick: [
    "#8fcbe0",
    () => (
      <>
        <Line d="M32 17q-1-6-6-7M32 17q0-6 2-9M32 17q3-4 7-4" colour="#f5b82e" width={2.6} />
        <circle cx="32" cy="35" r="19" fill="#ffd84d" />
        <Pair>
          <circle cx="20" cy="38" r="3.2" fill="#ffb066" />
        </Pair>
        <Eyes x={24} y={31} r={2.9} />
        <path d="M26.5 36 32 33l5.5 3L32 42z" fill="#e8702a" />
        <path d="M13.6 44l6 4 5-3.5 7.4 5 7.4-5 5 3.5 6-4a19 15 0 0 1-36.8 0" fill={CREAM} />
      </>
    ),
  ],
  crab: [
    "#f6dfa4",
    () => (
      <>
        <Pair>
          <Line d="M18 38q-6-3-6-10M18 45l-7 3M22 49l-5 5M26 33v-9" colour="#c43d27" width={2.8} />
          <path d="M12 30a7 7 0 0 1-3-13l3.5 6 3-7a7.3 7.3 0 0 1-3.5 14" fill="#e5533a" />
          <circle cx="25.5" cy="22" r="4.8" fill="#fff" />
        </Pair>
        <ellipse cx="32" cy="41" rx="17" ry="11.5" fill="#e5533a" />
        <Eyes x={25.5} y={22} />
        <Line d="M26 41q6 6 12 0" width={1.9} />
      </>
    ),
  ],
  rabbit: [
    "#93c98a",
    () => (
      <>
        <Pair>
          <ellipse cx="24" cy="18" rx="5.5" ry="14" fill={CREAM} transform="rotate(-9 24 30)" />
          <ellipse cx="24" cy="18" rx="2.5" ry="10" fill={PINK} transform="rotate(-9 24 30)" />
        </Pair>
        <ellipse cx="32" cy="42" rx="17.5" ry="15" fill={CREAM} />
        <Pair>
          <circle cx="20.5" cy="45" r="3" fill="#fbd0c8" />
        </Pair>
        <Eyes x={25} y={39} />
        <path d="M29.5 43h5L32 46z" fill="#d9707a" />
        <Line d="M27 48q3 2 5-2 2 4 5 2M29.8 49v3.5h4.4V49" width={1.3} />
      </>
    ),
  ],
  mouse: [
    "#f5c96a",
    () => (
      <>
        <Pair>
          <circle cx="17.5" cy="22" r="10.5" fill="#8f939e" />
          <circle cx="17.5" cy="22" r="6.5" fill={PINK} />
        </Pair>
        <path d="M32 22c11 0 16 7 16 14 0 8-10 18-16 18S16 44 16 36c0-7 5-14 16-14" fill="#aeb2bc" />
        <Eyes x={25.5} y={36} />
        <Pair>
          <Line d="M25 46l-12-1M26 49l-10 4" width={1.1} />
        </Pair>
        <circle cx="32" cy="47" r="3.2" fill="#d9707a" />
      </>
    ),
  ],
  cat: [
    "#b9a5dd",
    () => (
      <>
        <Pair>
          <path d="M13.5 32 14 11l15 10z" fill="#4a4852" />
          <path d="M17 25v-8l7 5z" fill={PINK} />
        </Pair>
        <ellipse cx="32" cy="36" rx="20" ry="17" fill="#4a4852" />
        <path d="M32 33l9 12q-1 8-9 8t-9-8z" fill={CREAM} />
        <Pair>
          <ellipse cx="23" cy="33" rx="4.4" ry="3.9" fill="#c8e36b" />
          <ellipse cx="23.3" cy="33" rx="1.5" ry="3.2" fill={INK} />
          <Line d="M21 42 9 40M21 45l-10 3" colour={CREAM} width={1.1} />
        </Pair>
        <path d="M29.4 40h5.2L32 43.4z" fill="#d9707a" />
        <Line d="M27.5 46q3 2 4.5-2.5 1.5 4.5 4.5 2.5" width={1.3} />
      </>
    ),
  ],
  giraffe: [
    "#7fc6bd",
    () => (
      <>
        <path d="M25 44h14l1.5 18.9a32 32 0 0 1-17 0z" fill="#e5a93c" />
        <path d="M25 56l6-1 1 6-7 1zM35 53l4 1 1 5-5-1z" fill="#9c5a26" />
        <Pair>
          <Line d="M27.5 18 26 9" colour="#e5a93c" width={3} />
          <circle cx="26" cy="8" r="2.9" fill="#9c5a26" />
          <path d="M23 24q-10 1-13-7 9-2 14 3z" fill="#e5a93c" />
        </Pair>
        <ellipse cx="32" cy="30" rx="12.5" ry="15" fill="#f7c557" />
        <path d="M29 17.5h6l1 4-4 3-4-3z" fill="#b56c2e" />
        <ellipse cx="32" cy="42" rx="12" ry="9" fill="#fbe7bd" />
        <Eyes x={25.5} y={29} r={2.4} />
        <Line d="M28.5 38.5v1M35.5 38.5v1M27 44q5 4 10 0" />
      </>
    ),
  ],
  fox: [
    "#4f8a68",
    () => (
      <>
        <Pair>
          <path d="M13 31 14 9l16 12z" fill="#ee7d2e" />
          <path d="M17 24v-9l8 6z" fill="#5a3320" />
        </Pair>
        <path d="M8 37q4-18 24-18t24 18L32 55z" fill="#ee7d2e" />
        <Pair>
          <path d="M8 37q17-4 24 13v5Q18 51 8 37" fill={CREAM} />
          <Line d="M19 28.5l8 3" />
        </Pair>
        <Eyes x={24} y={34.5} r={2.3} />
        <ellipse cx="32" cy="51" rx="3.7" ry="2.9" fill={INK} />
      </>
    ),
  ],
  bear: [
    "#f0b98c",
    () => (
      <>
        <Pair>
          <circle cx="17.5" cy="19" r="7.5" fill="#7c4e2e" />
          <circle cx="17.5" cy="19" r="3.8" fill="#c99464" />
        </Pair>
        <ellipse cx="32" cy="36" rx="20.5" ry="19" fill="#93603a" />
        <ellipse cx="32" cy="43" rx="10" ry="8.5" fill="#efd3a8" />
        <Eyes x={23.5} y={32} r={2.5} />
        <ellipse cx="32" cy="39.5" rx="4" ry="2.8" fill={INK} />
        <Line d="M27.5 46q3.5 2 4.5-3 1 5 4.5 3" />
      </>
    ),
  ],
  owl: [
    "#3d5590",
    () => (
      <>
        <path
          d="M13 12l10 6q9-3 18 0l10-6q3 14 1 26c-2 13-10 19-20 19s-18-6-20-19q-2-12 1-26"
          fill="#a8784c"
        />
        <Pair>
          <circle cx="23" cy="32" r="9.5" fill={CREAM} />
          <circle cx="23.5" cy="32" r="5.8" fill="#f5b82e" />
          <Line d="M22 47l2.5 2.5L27 47" colour="#efd3a8" />
        </Pair>
        <Line d="M29.5 51l2.5 2.5 2.5-2.5" colour="#efd3a8" />
        <Eyes x={23.5} y={32} r={3.4} />
        <path d="M32 35l3.5 3.5L32 45l-3.5-6.5z" fill="#e8702a" />
      </>
    ),
  ],
  whale: [
    "#bfe4ee",
    () => (
      <>
        <Line d="M27 21v-6q-1-5-6-3M27 15q1-6 7-4" colour="#3f9bd0" width={2.2} />
        <path
          d="M7 39c0-11 9-16 19-16 13 0 16 12 21 12q3 0 3-5-5-2-6-8 5 0 8 4 3-3 7-2 0 5-4 7c0 14-11 22-27 22C15 53 7 48 7 39"
          fill="#3568a8"
        />
        <path d="M7.6 43q16 5 35 7-7 3-14.6 3C17 53 10 50 7.6 43" fill={CREAM} />
        <circle cx="24" cy="36" r="3.6" fill="#fff" />
        <circle cx="23.4" cy="36.2" r="2.2" fill={INK} />
        <path d="M32 42q7 0 8 8-7 0-8-8" fill="#274e82" />
      </>
    ),
  ],
  dragon: [
    "#a8392c",
    () => (
      <>
        <Pair>
          <path d="M20 23q-6-6-3-15 3 7 10 10z" fill="#fbe7bd" />
          <path d="M18 27 6 25l4 6-3 5 11 2z" fill="#2f8a55" />
        </Pair>
        <path d="M27.5 19 32 10l4.5 9z" fill="#f5b82e" />
        <ellipse cx="32" cy="32" rx="16.5" ry="15" fill="#4cb372" />
        <rect x="18" y="36" width="28" height="18" rx="9" fill="#8ad79a" />
        <Pair>
          <circle cx="24.5" cy="30" r="4" fill="#ffd84d" />
          <ellipse cx="25" cy="30" rx="1.4" ry="3.1" fill={INK} />
          <Line d="M19.5 24.5l9 3" colour="#1f5c39" width={2} />
          <circle cx="27.5" cy="41" r="1.5" fill="#1f5c39" />
          <path d="M25 47.5l2 4.5 2-3.5z" fill="#fff" />
        </Pair>
        <Line d="M23 46.5q9 4 18 0" colour="#1f5c39" />
      </>
    ),
  ],
  oracle: [
    "#3b2d6b",
    () => (
      <>
        <path d="M32 6c12 8 20 22 19 42l3 7.2a32 32 0 0 1-44 0L13 48C12 28 20 14 32 6" fill="#7d62c9" />
        <ellipse cx="32" cy="36" rx="13.5" ry="16" fill="#241a48" />
        <ellipse cx="32" cy="37" rx="11" ry="13.5" fill="#f7d774" />
        <Pair>
          <Line d="M24 37q2.8 2.8 5.6 0" />
          <path d="M10 19l1 2.5 2.5 1-2.5 1-1 2.5-1-2.5-2.5-1 2.5-1z" fill="#f7d774" />
        </Pair>
        <path d="M32 26l3.6 4h-2v3h-3.2v-3h-2z" fill="#bd3d1f" />
        <Line d="M29 44.5q3 2 6 0" />
      </>
    ),
  ],
};

/** The name always stands beside it, so a screen reader passes over it. */
export function Face({ id }: { id: CharacterId }): JSX.Element {
  const [disc, draw] = FACES[id];
  return (
    <svg class="face" viewBox="0 0 64 64" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      <circle cx="32" cy="32" r="32" fill={disc} />
      {draw()}
    </svg>
  );
}

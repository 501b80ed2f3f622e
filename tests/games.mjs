// Games that the Node and browser tests share.
export const NO_TILE = "classic: d2 d1 c1 a1 a3 c3 d3 d4 c4 a4 a2 b2";
export const NO_CELL = "classic: d4 d3 d2 a2 a4 a3 c3 c4 c1 b1 d1 a1";
export const THROWN =
  "faisca: f3 c3 c1 f1 f2 c2 c5 f5 f4 c4 a4 a2 a5 b5 b4 d4 d1 e1 b1 b2 b3 d3 e3 e4 e2 d2 d5";
/** b4 wins in three; c4 and d4 lose. */
export const WIN_IN_THREE = "classic: a1 b1 b2 b3 a3 a2 a4";

export const cellsOf = (record) => record.split(" ").slice(1);
export const withoutLast = (record) => record.slice(0, -3);

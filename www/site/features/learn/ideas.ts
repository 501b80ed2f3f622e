/**
 * What the board shows on each slide of a chapter's idea. `generators/course` picks examples of
 * which all that the slides say is true.
 */
import { afterMove, legalMovesFrom, readPosition, rewound } from "../../../engine/positions";
import type { Cell, Colour, Lines, Move, Snapshot } from "../../../engine/values";
import type { Arrow, Scene } from "../../../play/view-model";
import type { Chapter, CoursePosition, Topic } from "../../model/course/chapters";
import { circled } from "./circled";

export interface Slide extends Pick<Scene, "position" | "arrows" | "circles"> {
  /** The cell to point at next, which a tap chooses to go on. */
  goal?: Cell;
  /** The tiles to frame, in the pile or in the player's own hand. */
  framed?: Lines;
}

/** What the words of the slides name. */
export interface Facts {
  /** The cells that the example's tiles point at: yours, the rival's and yours again. */
  key: Cell;
  reply: Cell;
  last: Cell;
  /** The cell that the idea compares with one of those. */
  other: Cell;
  /** The length of tile that the idea is about. */
  lines: Lines;
}

export interface Idea {
  /** The position before the example's first tile. */
  start: Snapshot;
  slides: Slide[];
  facts: Facts;
}

interface Example extends Pick<CoursePosition, "ringed" | "otherRinged" | "other"> {
  /** The position after so many of its tiles. */
  at(tiles: number): Snapshot;
  key: Move;
  reply: Move;
  last: Move;
}

type Script = (example: Example) => { slides: Slide[] } & Partial<Facts>;

type DrawnMove = Move & Arrow;

const arrows = (colour: Colour, ...moves: Move[]): DrawnMove[] => moves.map((move) => ({ ...move, colour }));
const answers = (position: Snapshot): Move[] => legalMovesFrom(position, position.at);
const lacking = ({ reach }: Snapshot): Move[] => reach.filter(({ obstacle }) => obstacle === "no-tile-left");
const slide = (position: Snapshot, ...drawn: DrawnMove[][]): Slide => ({
  position,
  // The shorter of two arrows in one direction lies on top.
  arrows: drawn.flat().sort((a, b) => b.lines - a.lines),
  circles: [],
});

/** Your move, and the rival's only answer. */
function plan({ at, key, reply }: Example, ...more: DrawnMove[][]): Slide {
  return { ...slide(at(0), arrows("green", key), arrows("blue", reply), ...more), goal: key.to };
}

/** Your last move, and the end that it leads to. */
function finish({ at, last }: Example): Slide[] {
  const blocked = arrows("red", ...lacking(at(3)));
  return [{ ...slide(at(2), arrows("green", last), blocked), goal: last.to }, slide(at(3))];
}

/** The start, for a look at the rival's tiles of one length. */
function count({ at }: Example, lines: Lines | undefined): Slide {
  return { ...slide(at(0)), framed: at(0).tiles.shared ? lines : undefined };
}

/** The move that the example compares its key with. */
function otherMove({ at, other }: Example): Move {
  return answers(at(0)).find(({ to }) => to === other) as Move;
}

const SCRIPTS: Record<Topic, Script> = {
  "two-hands": ({ at, key }) => {
    const blocked = lacking(at(1));
    const aim = { ...slide(at(0), arrows("green", key), arrows("red", ...blocked)), goal: key.to };
    const lines = blocked[0]?.lines;
    return { slides: [{ ...slide(at(0)), framed: lines }, aim, slide(at(1))], lines };
  },
  counting: (example) => {
    const blocked = lacking(example.at(1));
    const lines = blocked[0]?.lines;
    const slides = [count(example, lines), plan(example, arrows("red", ...blocked)), ...finish(example)];
    return { slides, other: blocked[0]?.to, lines };
  },
  "dead-end": (example) => {
    const { at, reply, last } = example;
    const circles = [{ cell: last.to, colour: "yellow" as const }];
    const wayOut = slide(at(0), arrows("yellow", { ...last, from: last.to, to: reply.to }));
    return { slides: [wayOut, plan(example), ...finish(example)].map((one) => ({ ...one, circles })) };
  },
  forcing: (example) => {
    const start = example.at(0);
    const answersTo = (move: Move): Move[] => answers(afterMove(start, move));
    const loose = answers(start).reduce((a, b) => (answersTo(b).length > answersTo(a).length ? b : a));
    const circles = answersTo(loose).map(({ to }) => ({ cell: to, colour: "blue" as const }));
    const open = { ...slide(start, arrows("red", loose)), circles };
    return { slides: [open, plan(example), ...finish(example)], other: loose.to };
  },
  "run-out": (example) => ({
    slides: [count(example, example.reply.lines), plan(example), ...finish(example)],
    lines: example.reply.lines,
  }),
  "last-tile": (example) => {
    const { at, last } = example;
    const hasty = answers(at(0)).find(({ lines }) => lines === last.lines) as Move;
    const slides = [
      { ...slide(at(0), arrows("red", hasty)), framed: last.lines },
      plan(example),
      ...finish(example),
    ];
    return { slides, other: hasty.to, lines: last.lines };
  },
  opening: ({ at, key, reply }) => {
    const moves = legalMovesFrom(at(0), key.from);
    const same = moves.filter(({ lines }) => lines === key.lines);
    // A 3 in one direction and a 1 in the others, so that no arrow hides another.
    const others = moves.filter(({ lines, direction }) => lines === (direction === key.direction ? 3 : 1));
    const slides =
      at(0).rules === "classic"
        ? [
            slide(at(0), arrows("green", ...others)),
            slide(at(0), arrows("red", ...same)),
            slide(at(1), arrows("green", reply)),
          ]
        : [{ ...slide(at(0), arrows("green", ...same)), goal: key.to }, slide(at(1))];
    return { slides: [slide(at(0)), ...slides] };
  },
  regions: (example) => {
    const [start, other] = [example.at(0), otherMove(example)];
    const [odd, even] = [circled(example.ringed, "blue"), circled(example.otherRinged, "yellow")];
    const slides = [
      { ...slide(start), circles: [...odd, ...even] },
      { ...slide(start, arrows("red", other)), circles: even },
      { ...plan(example), circles: odd },
      ...finish(example),
    ];
    return { slides, other: other.to };
  },
  colours: (example) => {
    const [start, circles] = [example.at(0), circled(example.ringed, "blue")];
    const other = otherMove(example);
    const slides = [
      { ...slide(start), circles },
      { ...slide(start, arrows("red", other)), circles },
      { ...plan(example), circles, framed: example.key.lines },
      ...finish(example),
    ];
    return { slides, other: other.to };
  },
  "fighting-on": (example) => {
    const { at, key, ringed } = example;
    const forcing = otherMove(example);
    const slides = [
      slide(at(0)),
      slide(at(0), arrows("red", forcing), arrows("blue", ...answers(afterMove(at(0), forcing)))),
      { ...slide(at(0), arrows("yellow", key)), goal: key.to, framed: key.lines },
      { ...slide(at(1)), circles: circled(ringed, "blue") },
      slide(at(2)),
    ];
    return { slides, other: forcing.to };
  },
};

export function ideaOf({ topic, example: { record, plies, ...marks } }: Chapter): Idea {
  const end = readPosition(record);
  const at = (tiles: number): Snapshot => rewound(end, end.moves.length - plies + tiles);
  const [key, reply = key, last = reply] = end.moves.slice(-plies) as [Move, ...Move[]];
  const { slides, other = key.to, lines = key.lines } = SCRIPTS[topic]({ ...marks, at, key, reply, last });
  return { start: at(0), slides, facts: { key: key.to, reply: reply.to, last: last.to, other, lines } };
}

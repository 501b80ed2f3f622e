// The rules and a full search, written with nothing from the engine, to referee it.
const PRESETS = {
  classic: { columns: 4, rows: 4, tiles: [6, 5, 4], isShared: true },
  faisca: { columns: 6, rows: 5, tiles: [5, 5, 5], isShared: false },
};

const distance = (from, to) =>
  Math.abs(from.charCodeAt(0) - to.charCodeAt(0)) + Math.abs(from.charCodeAt(1) - to.charCodeAt(1));

/** The position of a record such as `faisca: d3 f3`, which has at least one tile. */
export class PlainGame {
  constructor(record) {
    const [rules, first, ...targets] = record.split(/:? /);
    const { columns, rows, tiles, isShared } = PRESETS[rules];
    const cells = [..."abcdef".slice(0, columns)].flatMap((column) =>
      [..."123456".slice(0, rows)].map((row) => column + row),
    );
    const inLine = (from) =>
      cells
        .filter((to) => (from[0] === to[0]) !== (from[1] === to[1]) && distance(from, to) <= 3)
        .map((to) => ({ to, kind: distance(from, to) - 1 }));
    this.reach = new Map(cells.map((cell) => [cell, inLine(cell)]));
    this.free = new Set(cells.filter((cell) => cell !== first));
    const hand = [...tiles];
    this.hands = [hand, isShared ? hand : [...tiles]];
    this.path = [first];
    for (const to of targets) this.play(to);
  }

  /** The tiles of the player to move. */
  get hand() {
    return this.hands[(this.path.length + 1) % 2];
  }

  /** The cells that the player to move may point at. */
  targets() {
    const reach = this.reach.get(this.path.at(-1));
    return reach.filter(({ to, kind }) => this.free.has(to) && this.hand[kind] > 0).map(({ to }) => to);
  }

  play(to) {
    this.hand[distance(this.path.at(-1), to) - 1]--;
    this.free.delete(to);
    this.path.push(to);
  }

  undo() {
    const to = this.path.pop();
    this.free.add(to);
    this.hand[distance(this.path.at(-1), to) - 1]++;
  }

  /** Whether pointing at `to` wins, within so many `tiles` if they are given. */
  winsWith(to, tiles = Infinity) {
    this.play(to);
    const wins = this.targets().every((reply) => {
      if (tiles < 3) return false;
      this.play(reply);
      const isAnswered = this.targets().some((answer) => this.winsWith(answer, tiles - 2));
      this.undo();
      return isAnswered;
    });
    this.undo();
    return wins;
  }

  /** The targets that win, in the order of their names. */
  winningTargets(tiles = Infinity) {
    return this.targets().filter((to) => this.winsWith(to, tiles));
  }
}

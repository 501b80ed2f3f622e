/** The entries of one kind that belong to one owner, or to several ids of one person. */
import { type Database, shelfOf } from "./database";
import { type Collision, type Copy, collisionsOf, readEntry } from "./entry";
import { isSame } from "./fields";
import type { Kind } from "./kind";
import { isReadable, type Revision } from "./revision";

export type WithId<Value> = Value & { id: string };

/** Stands between an entry's id and the suffix of one of its copies. */
const COPY_MARK = "~";

const withSuffix = (id: string, suffix = ""): string => (suffix ? id + COPY_MARK + suffix : id);

export class Table<Value extends object> {
  readonly #database: Database;
  readonly #kind: Kind<Value>;
  readonly #owners: readonly [string, ...string[]];

  /** New entries go to the first owner. */
  constructor(database: Database, kind: Kind<Value>, owner = "", ...others: string[]) {
    this.#database = database;
    this.#kind = kind;
    this.#owners = [owner, ...others];
  }

  /** Has to resolve before a lazy kind is read or written. It rejects if the disk cannot be read. */
  async load(): Promise<void> {
    await Promise.all(this.#owners.map((owner) => this.#database.load(shelfOf(this.#kind, owner))));
  }

  #entries(owner: string): ReadonlyMap<string, Revision[]> {
    this.#database.changes.value;
    return this.#database.entries.ownedBy(this.#kind.name, owner);
  }

  #copies(revisions: Revision[] | undefined): Copy<Value>[] {
    if (revisions?.some((revision) => !isReadable(this.#kind, revision))) this.#database.reportUnreadable();
    return revisions ? readEntry(this.#kind, revisions) : [];
  }

  #split(listed: string): [id: string, suffix: string] {
    const [id = "", suffix = ""] = this.#kind.merge.by === "copying" ? listed.split(COPY_MARK) : [listed];
    return [id, suffix];
  }

  /** Each owner's copy that is listed under this id. */
  #find(listed: string): Copy<Value>[] {
    const [id, suffix] = this.#split(listed);
    return this.#owners.flatMap((owner) =>
      this.#copies(this.#entries(owner).get(id)).filter((copy) => copy.suffix === suffix),
    );
  }

  ids(): string[] {
    const ids = this.#owners.flatMap((owner) =>
      [...this.#entries(owner)].flatMap(([id, revisions]) =>
        this.#copies(revisions).map(({ suffix }) => withSuffix(id, suffix)),
      ),
    );
    return [...new Set(ids)];
  }

  /** The ids of all the copies of the entry that `listed` is one of. */
  copiesOf(listed: string): string[] {
    const [id] = this.#split(listed);
    return this.#owners.flatMap((owner) =>
      this.#copies(this.#entries(owner).get(id)).map(({ suffix }) => withSuffix(id, suffix)),
    );
  }

  /** It is the same object until the entry changes, and must not be changed. */
  get(id: string): Value | null {
    const [copies, { merge }] = [this.#find(id), this.#kind];
    if (copies.length < 2 || merge.by !== "joining") return copies[0]?.value ?? null;
    const values = copies.sort((a, b) => a.time - b.time).map(({ value }) => value);
    return values.reduce((earlier, later) => merge.join(earlier, later));
  }

  list(): WithId<Value>[] {
    return this.ids().map((id) => ({ ...(this.get(id) as Value), id }));
  }

  /** As opposed to one that has never been here. */
  isDeleted(id: string): boolean {
    const revisions = this.#owners.flatMap((owner) => this.#entries(owner).get(id) ?? []);
    return revisions.length > 0 && revisions.every(({ value }) => value === null);
  }

  /** Of all its entries, deleted ones too. */
  get revisions(): Revision[] {
    return this.#owners.flatMap((owner) => [...this.#entries(owner).values()].flat());
  }

  get hasUnreadable(): boolean {
    return this.revisions.some((revision) => !isReadable(this.#kind, revision));
  }

  /** When it last changed, or 0 if there is none. */
  timeOf(id: string): number {
    return Math.max(0, ...this.#find(id).map(({ time }) => time));
  }

  /** What the entry is now. Give it to `put` to change that very state, whatever has arrived since. */
  baseOf(id: string): Revision[] {
    return this.#find(id)[0]?.base ?? [];
  }

  /** The revision that `put` would add. */
  draft(listed: string, value: Value | null, base = this.baseOf(listed), settled?: string): Revision {
    const [id, suffix] = this.#split(listed);
    const owner = base[0]?.owner ?? this.#owners[0];
    const revisions = this.#entries(owner).get(id);
    const current = this.#copies(revisions).find((copy) => base.some((one) => copy.base.includes(one)));
    const deletions = revisions?.filter((revision) => revision.value === null) ?? [];
    // A deletion of one copy may have seen what another copy still holds.
    const isAlone = this.#copies(revisions).every((copy) => copy === current);
    const change = { owner, id, value, settled, copy: current?.suffix ?? suffix };
    return this.#database.revise(this.#kind, { ...change, base: isAlone ? [...base, ...deletions] : base });
  }

  /** Gives the id under which the value is listed, which is another if it has become a copy. */
  put(listed: string, value: Value, base?: Revision[]): string {
    if (!base && isSame(this.get(listed), value)) return listed;
    const revision = this.draft(listed, value, base);
    this.#database.add([revision]);
    const copies = this.#copies(this.#entries(revision.owner).get(revision.id));
    return withSuffix(revision.id, copies.find((copy) => copy.base.includes(revision))?.suffix);
  }

  /** Adds a value that was made apart from the entry, as the kind merges. Of two fields, the entry's own stays. */
  include(id: string, value: Value): void {
    const [known, { merge }] = [this.get(id), this.#kind];
    if (!known) this.put(id, value);
    else if (merge.by === "joining") this.put(id, merge.join(known, value));
    else if (merge.by === "field") this.put(id, { ...value, ...known });
    else if (!merge.includes(known, value)) this.put(id, value, []);
  }

  /** The revision that leaves an entry as it is, and so outweighs a deletion that has not seen what was added under it. */
  draftUnchanged(id: string): Revision[] {
    const value = this.get(id);
    return value ? [this.draft(id, value)] : [];
  }

  /** Changes some fields of an entry, if it is there. */
  update(id: string, changes: Partial<Value>): void {
    const value = this.get(id);
    if (value) this.put(id, { ...value, ...changes });
  }

  remove(id: string): void {
    this.#database.add(this.#find(id).map(({ base }) => this.draft(id, null, base)));
  }

  clear(): void {
    const found = this.ids().flatMap((id) => this.#find(id).map((copy) => ({ id, ...copy })));
    this.#database.add(found.map(({ id, base }) => this.draft(id, null, base)));
  }

  /** Makes an entry show again what it showed with these revisions. */
  restore(id: string, revisions: Revision[]): void {
    const copies = readEntry(this.#kind, revisions);
    if (copies.length === 0) this.remove(id);
    for (const { suffix, value } of copies) this.put(withSuffix(id, suffix), value);
  }

  /** Takes its entries off this device with no deletion, so that they stay on the others and can come back. */
  forget(): void {
    this.#database.forget(this.revisions);
  }

  collisions(id: string): Collision[] {
    const [copy] = this.#find(id);
    return copy ? collisionsOf(this.#kind, copy) : [];
  }

  /** Ends a collision with one of its values. */
  settle(id: string, field: string, chosen: unknown): void {
    const value = this.get(id);
    if (value) this.#database.add([this.draft(id, { ...value, [field]: chosen }, undefined, field)]);
  }
}

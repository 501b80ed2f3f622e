/** Choosing a set's title and puzzles, and their order. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SetItem, StoredSet } from "../../model/homework/kinds";
import { distinctItems } from "../../model/homework/set-link";
import { changeSet, getSet, hasSet, removeSet } from "../../model/homework/sets";
import { puzzleNumbers } from "../../model/homework/tasks";
import { toFragment } from "../../model/links/routes";
import { DeleteButton } from "../../ui/buttons";
import { Icon } from "../../ui/icon";
import { removeWithUndo } from "../../ui/remove-with-undo";
import { useSite, useTranslation } from "../../ui/site";
import { TitleField } from "../../ui/title-field";
import { COACH_HOME, coachAddress } from "./addresses";
import { ItemRow } from "./item-row";
import { COACH_MESSAGES, contentsOf } from "./messages";
import { PuzzlePicker } from "./picker/puzzle-picker";

export function PuzzlesView({ id, set: { title, items } }: { id: string; set: StoredSet }): JSX.Element {
  const site = useSite();
  const { store, router } = site;
  const texts = useTranslation(COACH_MESSAGES).set;
  const { database } = store;
  // A row that is moved in the page loses the focus.
  const moved = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (moved.current instanceof HTMLElement) moved.current.focus();
    moved.current = null;
  });

  const move = (item: SetItem, index: number): void => {
    const others = getSet(database, id).items.filter(({ key }) => key !== item.key);
    moved.current = document.activeElement;
    changeSet(database, id, { items: [...others.slice(0, index), item, ...others.slice(index)] });
  };
  const drop = (item: SetItem, name: string): void =>
    removeWithUndo(site, name, () =>
      changeSet(database, id, { items: items.filter((other) => other !== item) }),
    );
  const add = (added: SetItem[]): number => {
    const before = getSet(database, id).items;
    const after = distinctItems([...before, ...added]);
    changeSet(database, id, { items: after });
    return after.length - before.length;
  };
  const numbers = puzzleNumbers(items);
  const remove = (): void => {
    router.redirect(COACH_HOME);
    removeWithUndo(site, title || texts.untitled, () => removeSet(database, id));
  };
  return (
    <div class="halves">
      <div class="form">
        <TitleField
          example={texts.example}
          value={title}
          onChange={(typed) => changeSet(database, id, { title: typed })}
        />
        <PuzzlePicker taken={items} onAdd={add} />
      </div>
      <section>
        <h2>{contentsOf(items, texts)}</h2>
        {items.length > 0 && (
          <>
            <ol class="list">
              {items.map((item, i) => (
                <ItemRow
                  key={item.key}
                  item={item}
                  index={i}
                  number={numbers[i] ?? null}
                  isLast={i === items.length - 1}
                  onMove={(index) => move(item, index)}
                  onRemove={(name) => drop(item, name)}
                />
              ))}
            </ol>
            <a class="call primary" href={toFragment(coachAddress("link", id))}>
              {texts.give}
              <Icon name="next" />
            </a>
          </>
        )}
        {hasSet(database, id) && <DeleteButton label={texts.remove} onDelete={remove} />}
      </section>
    </div>
  );
}

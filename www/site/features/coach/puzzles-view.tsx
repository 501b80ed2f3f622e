/** Choosing a set's title and puzzles, and their order. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SetItem, StoredSet } from "../../model/homework/kinds";
import { distinctItems } from "../../model/homework/set-link";
import { changeSet, getSet, handInTable, hasSet, removeSet } from "../../model/homework/sets";
import { puzzleNumbers } from "../../model/homework/tasks";
import { toFragment } from "../../model/links/routes";
import { DeleteButton } from "../../ui/buttons";
import { Icon } from "../../ui/icon";
import { LABELS } from "../../ui/messages";
import { removeWithUndo } from "../../ui/remove-with-undo";
import { useSite, useTranslation } from "../../ui/site";
import { TitleField } from "../../ui/title-field";
import { COACH_HOME, coachAddress } from "./addresses";
import { ItemRow } from "./item-row";
import { COACH_MESSAGES, contentsOf } from "./messages";
import { PuzzlePicker } from "./puzzle-picker";

export function PuzzlesView({ id, set: { title, items } }: { id: string; set: StoredSet }): JSX.Element {
  const site = useSite();
  const { store, router, notices } = site;
  const texts = useTranslation(COACH_MESSAGES).set;
  const { database } = store;
  // A row that is moved in the page loses the focus.
  const moved = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (moved.current instanceof HTMLElement) moved.current.focus();
    moved.current = null;
  });

  const insert = (item: SetItem, index: number): void => {
    const others = getSet(database, id).items.filter(({ key }) => key !== item.key);
    changeSet(database, id, { items: [...others.slice(0, index), item, ...others.slice(index)] });
  };
  const move = (item: SetItem, index: number): void => {
    moved.current = document.activeElement;
    insert(item, index);
  };
  const drop = (item: SetItem, index: number): void => {
    changeSet(database, id, { items: items.filter((other) => other !== item) });
    notices.show({
      text: (language) => COACH_MESSAGES(language).set.dropped,
      action: { label: (language) => LABELS(language).restore, run: () => insert(item, index) },
    });
  };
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
                  onRemove={() => drop(item, i)}
                />
              ))}
            </ol>
            <a class="call primary" href={toFragment(coachAddress("link", id))}>
              {texts.give}
              <Icon name="next" />
            </a>
          </>
        )}
        {hasSet(database, id) && (
          <DeleteButton
            label={texts.remove}
            question={texts.confirm(title || texts.untitled, handInTable(database, id).ids().length)}
            onDelete={remove}
          />
        )}
      </section>
    </div>
  );
}

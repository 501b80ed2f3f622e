/** Choosing a set's title and puzzles, and their order. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { toFragment } from "../links";
import { distinctItems } from "../set-link";
import { useSite, useTranslation } from "../site";
import { handInTable, setTable } from "../store/homework";
import type { SetItem, StoredSet } from "../store/homework-kinds";
import { DeleteButton } from "../ui/buttons";
import { Icon } from "../ui/icon";
import { LABELS } from "../ui/messages";
import { TitleField } from "../ui/title-field";
import { COACH_HOME, coachAddress } from "./addresses";
import { changeSet, getSet, removeSet } from "./coach-store";
import { ItemRow } from "./item-row";
import { COACH_MESSAGES } from "./messages";
import { PuzzlePicker } from "./puzzle-picker";

export function PuzzlesView({ id, set: { title, items } }: { id: string; set: StoredSet }): JSX.Element {
  const { store, router, notices } = useSite();
  const texts = useTranslation(COACH_MESSAGES).set;
  const { local } = store;
  // A row that is moved in the page loses the focus.
  const moved = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (moved.current instanceof HTMLElement) moved.current.focus();
    moved.current = null;
  });

  const insert = (item: SetItem, index: number): void => {
    const others = getSet(local, id).items.filter(({ key }) => key !== item.key);
    changeSet(local, id, { items: [...others.slice(0, index), item, ...others.slice(index)] });
  };
  const move = (item: SetItem, index: number): void => {
    moved.current = document.activeElement;
    insert(item, index);
  };
  const drop = (item: SetItem, index: number): void => {
    changeSet(local, id, { items: items.filter((other) => other !== item) });
    notices.show({
      text: (language) => COACH_MESSAGES(language).set.dropped,
      action: { label: (language) => LABELS(language).restore, run: () => insert(item, index) },
    });
  };
  const add = (added: SetItem[]): number => {
    const before = getSet(local, id).items;
    const after = distinctItems([...before, ...added]);
    changeSet(local, id, { items: after });
    return after.length - before.length;
  };
  const remove = (): void => {
    removeSet(local, id);
    router.redirect(COACH_HOME);
  };
  return (
    <div class="halves">
      <div class="form">
        <TitleField
          example={texts.example}
          value={title}
          onChange={(typed) => changeSet(local, id, { title: typed })}
        />
        <PuzzlePicker taken={items} onAdd={add} />
      </div>
      <section>
        <h2>{texts.count(items.length)}</h2>
        {items.length > 0 && (
          <>
            <ol class="list">
              {items.map((item, i) => (
                <ItemRow
                  key={item.key}
                  item={item}
                  index={i}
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
        {setTable(local).get(id) && (
          <DeleteButton
            label={texts.remove}
            question={texts.confirm(title || texts.untitled, handInTable(local, id).ids().length)}
            onDelete={remove}
          />
        )}
      </section>
    </div>
  );
}

/** A list of cards that may grow for years, of which the first few show. */
import type { JSX } from "preact";
import { ShowMoreButton, useShownRows } from "./show-more";

const BATCH = 6;

interface CardListProps<Item> {
  /** Tells the list from the page's others. */
  name: string;
  items: Item[];
  children(item: Item): JSX.Element;
}

export function CardList<Item>({ name, items, children: cardOf }: CardListProps<Item>): JSX.Element | null {
  const { rows, list, showMore } = useShownRows(name, BATCH);
  if (items.length === 0) return null;
  return (
    <>
      <ul class="list" ref={list}>
        {items.slice(0, rows).map(cardOf)}
      </ul>
      {items.length > rows && <ShowMoreButton onClick={showMore} />}
    </>
  );
}

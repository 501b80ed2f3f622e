/** Joins a person with another, and parts them again. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Option } from "../../../view/fields";
import type { Labelled } from "../../model/people/kinds";
import { Select } from "../fields";
import { useSite, useTranslation } from "../site";
import { NAME_MESSAGES } from "./messages";

export function SamePerson({ person, others }: { person: Labelled; others: Labelled[] }): JSX.Element | null {
  const { people } = useSite().store;
  const texts = useTranslation(NAME_MESSAGES);
  const [chosen, setChosen] = useState("");
  const [joined, ids] = [people.joinedTo(person.id), people.idsOf(person.id)];
  const free = others.filter(({ id }) => !ids.includes(id));
  const other = free.find(({ id }) => id === chosen);
  if (joined.length + free.length === 0) return null;
  return (
    <section>
      {joined.map(({ id, name }) => (
        <div key={id} class="heading">
          <span class="grow">{texts.alsoIs(name)}</span>
          <button
            type="button"
            aria-label={`${texts.part}: ${name}`}
            onClick={() => people.part(person.id, id)}
          >
            {texts.part}
          </button>
        </div>
      ))}
      {free.length > 0 && (
        <Select
          label={texts.sameAs}
          options={[["", "—"], ...free.map(({ id, name }): Option => [id, name])]}
          value={chosen}
          onChange={setChosen}
        />
      )}
      {other && (
        <button type="button" onClick={() => people.join(person, other)}>
          {texts.join}
        </button>
      )}
    </section>
  );
}

/** Asks where links for other people should lead, on a copy of the site that they cannot reach. */
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { audienceOf, nearAddress, parseSiteAddress } from "../../model/links/site-address";
import { addressesOf } from "../links";
import { useLabels } from "../messages";
import { useSite, useTranslation } from "../site";
import { ADDRESS_MESSAGES } from "./messages";

export function AddressQuestion(): JSX.Element {
  const site = useSite();
  const [texts, { save }] = [useTranslation(ADDRESS_MESSAGES), useLabels()];
  const [[typed, setTyped], [isRefused, setRefused]] = [useState(""), useState(false)];
  const [near, questionId] = [nearAddress(addressesOf(site)), useId()];
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const address = parseSiteAddress(typed);
    setRefused(!address);
    if (address) site.store.setDevice({ address });
  };
  return (
    <form onSubmit={onSubmit}>
      <p id={questionId}>{texts.question}</p>
      <div class="inline">
        <input
          type="text"
          inputMode="url"
          autocapitalize="off"
          spellcheck={false}
          aria-label={texts.label}
          aria-describedby={questionId}
          placeholder={texts.label}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="primary">
          {save}
        </button>
      </div>
      <p class="problem" role="alert">
        {isRefused && texts.refused}
      </p>
      <button
        type="button"
        class="quiet"
        data-own-address
        onClick={() => site.store.setDevice({ address: "" })}
      >
        {audienceOf(near) === "network" ? texts.network(new URL(near).host) : texts.computer}
      </button>
    </form>
  );
}

/** The answer, and a way to take it back. Nothing, where the question has not come up. */
export function AddressChoice(): JSX.Element | null {
  const site = useSite();
  const texts = useTranslation(ADDRESS_MESSAGES);
  const addresses = addressesOf(site);
  if (addresses.chosen === undefined) return null;
  return (
    <section>
      <h2>{texts.title}</h2>
      <p class="note wrapped">{addresses.chosen || nearAddress(addresses)}</p>
      <button type="button" onClick={() => site.store.setDevice({ address: undefined })}>
        {texts.askAgain}
      </button>
    </section>
  );
}

/** The tools that a coach and a club share. */
import type { JSX } from "preact";
import { PRINT_MESSAGES } from "../features/print/messages";
import { STUDIES_MESSAGES } from "../features/studies/messages";
import { TOURNAMENTS_ENTRY } from "../ui/messages";
import { PlaceCard } from "../ui/place-card";
import { PLACES } from "../ui/places";
import { useSite } from "../ui/site";

const TOOLS = [
  ["tournaments", TOURNAMENTS_ENTRY],
  ["studies", STUDIES_MESSAGES],
  ["print", PRINT_MESSAGES],
] as const;

export function Workshop(): JSX.Element {
  const language = useSite().language.value;
  return (
    <ul class="list">
      {TOOLS.map(([page, entry]) => (
        <PlaceCard key={page} {...entry(language)} to={{ page }} place={PLACES[page]} />
      ))}
    </ul>
  );
}

/** `study` is one that has come in the address. */
export async function clubsEntrance(study?: string): Promise<JSX.Element> {
  return (await import("../features/clubs/clubs-page")).clubsPage(<Workshop />, study);
}

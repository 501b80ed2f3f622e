/** The files that a club takes away. */
import type { JSX } from "preact";
import { download } from "../../ui/download";
import { LinkCard } from "../../ui/link-card";
import { type Site, useSite, useTranslation } from "../../ui/site";
import { CLUB_MESSAGES } from "./messages";

export const PLUGIN = "sinapsis-wordpress.zip";
const FILES = [PLUGIN, "sinapsis.js", "sinapsis.html"] as const;

/** Unlike `<a download>`, it can say that the file is out of reach, as it is offline. */
export async function saveFile({ notices }: Site, name: string): Promise<void> {
  const response = await fetch(name).catch(() => null);
  if (response?.ok) download(name, await response.blob());
  else notices.show({ text: (spoken) => CLUB_MESSAGES(spoken).downloadFailed(name) });
}

export function Downloads(): JSX.Element {
  const [site, texts] = [useSite(), useTranslation(CLUB_MESSAGES)];
  return (
    <section>
      <h2>{texts.downloads}</h2>
      <ul class="list">
        {FILES.map((name) => (
          <LinkCard
            key={name}
            href={name}
            icon="download"
            title={name}
            description={texts.files[name]}
            onClick={() => void saveFile(site, name)}
          />
        ))}
      </ul>
    </section>
  );
}

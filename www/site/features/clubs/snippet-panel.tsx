/** The tag and the iframe, ready to copy, and the files to take away. */

import type { JSX } from "preact";
import { addressFor, reachOf } from "../../model/links/site-address";
import { download } from "../../ui/download";
import { LinkCard } from "../../ui/link-card";
import { addressesOf } from "../../ui/links";
import { AddressQuestion } from "../../ui/share/address-question";
import { CopyField } from "../../ui/share/copy-field";
import { isSingleFile } from "../../ui/single-file";
import { useSite, useTranslation } from "../../ui/site";
import { CLUB_MESSAGES } from "./messages";
import { type Embed, elementSnippet, frameSnippet } from "./snippets";

const FILES = ["sinapsis.js", "sinapsis.html"] as const;

interface SnippetPanelProps {
  /** `null` while the choices give a board that would not work. */
  embed: Embed | null;
  /** Why there is no code, then. */
  reason: string;
  height: number;
}

export function SnippetPanel({ embed, reason, height }: SnippetPanelProps): JSX.Element {
  const site = useSite();
  const { language, notices } = site;
  const address = isSingleFile() ? null : addressFor("publishing", addressesOf(site));
  const texts = useTranslation(CLUB_MESSAGES);
  const tagNote = isSingleFile()
    ? texts.offline
    : address && reachOf(address) === "anyone"
      ? texts.tagNote
      : texts.local;
  const framed = embed && {
    ...embed,
    attributes: { ...embed.attributes, lang: embed.attributes.lang || language.value },
  };
  // Chromium sends `<a download>` past the service worker, so offline only `fetch` finds the file.
  const save = async (name: string): Promise<void> => {
    const response = await fetch(name).catch(() => null);
    if (response?.ok) download(name, await response.blob());
    else notices.show({ text: (spoken) => CLUB_MESSAGES(spoken).downloadFailed(name) });
  };
  return (
    <div class="result">
      {!address && !isSingleFile() ? (
        <AddressQuestion />
      ) : (
        <section>
          <h2>{texts.tag}</h2>
          <p class="note">{embed ? tagNote : reason}</p>
          <CopyField
            label={texts.tag}
            text={embed ? elementSnippet(embed, address) : ""}
            rows={5}
            isPrimary
          />
        </section>
      )}
      {/* The copy in one file has no other file beside it. */}
      {!isSingleFile() && (
        <>
          {address && (
            <section>
              <h2>{texts.frame}</h2>
              <p class="note">{texts.frameNote}</p>
              <CopyField
                label={texts.frame}
                text={framed ? frameSnippet(framed, height, address) : ""}
                rows={5}
              />
            </section>
          )}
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
                  onClick={() => void save(name)}
                />
              ))}
            </ul>
          </section>
        </>
      )}
    </div>
  );
}

/** What to do in the place that was chosen, with the one text to copy. */

import type { JSX } from "preact";
import { addressFor, audienceOf } from "../../model/links/site-address";
import { Icon } from "../../ui/icon";
import { addressesOf } from "../../ui/links";
import { AddressQuestion } from "../../ui/share/address-question";
import { CopyField } from "../../ui/share/copy-field";
import { isSingleFile } from "../../ui/single-file";
import { useSite, useTranslation } from "../../ui/site";
import { useLoaded } from "../../ui/use-loaded";
import { PLUGIN, saveFile } from "./downloads";
import { CLUB_MESSAGES } from "./messages";
import type { Destination } from "./recipes";
import {
  type Embed,
  elementSnippet,
  frameSnippet,
  type Heights,
  shortcode,
  WEEKLY_SHORTCODE,
} from "./snippets";

interface SnippetPanelProps {
  place: Destination;
  isWeekly: boolean;
  /** `null` while the choices give a board that would not work. */
  embed: Embed | null;
  /** Why there is no code, then. */
  reason: string;
  heights: Heights;
}

function WordPressSteps({ isWeekly, embed, reason }: SnippetPanelProps): JSX.Element {
  const [site, texts] = [useSite(), useTranslation(CLUB_MESSAGES)];
  const own = useLoaded(async () => (embed ? shortcode(embed) : ""), JSON.stringify(embed));
  return (
    <section class="result">
      <h2>{texts.wordpress.title}</h2>
      <ol class="steps">
        <li>
          {isSingleFile() ? (
            texts.elsewhere(PLUGIN)
          ) : (
            <button type="button" onClick={() => void saveFile(site, PLUGIN)}>
              <Icon name="download" />
              {texts.wordpress.download}
            </button>
          )}
        </li>
        <li>{texts.wordpress.install}</li>
        {isWeekly && <li>{texts.wordpress.queue}</li>}
        <li>{isWeekly ? texts.wordpress.pasteOnce : embed ? texts.wordpress.paste : reason}</li>
      </ol>
      <CopyField
        label={texts.shortcode}
        text={isWeekly ? WEEKLY_SHORTCODE : (own ?? "")}
        rows={2}
        isPrimary
      />
    </section>
  );
}

export function SnippetPanel(props: SnippetPanelProps): JSX.Element {
  const { place, isWeekly, embed, reason, heights } = props;
  const [site, texts] = [useSite(), useTranslation(CLUB_MESSAGES)];
  if (place === "wordpress") return <WordPressSteps {...props} />;
  const address = isSingleFile() ? null : addressFor("publishing", addressesOf(site));
  if (!address && !isSingleFile()) return <AddressQuestion />;
  const isPublic = address !== null && audienceOf(address) === "anyone";
  const own =
    place === "html"
      ? {
          title: texts.tag,
          note: !address ? texts.offline : isPublic ? texts.tagNote : texts.local,
          code: embed && elementSnippet(embed, address),
        }
      : {
          title: texts.frame,
          note: !address ? texts.noFrame : isPublic ? texts.frameNote : texts.localFrame,
          code: embed && address && frameSnippet(embed, heights, address, site.language.value),
        };
  return (
    <section class="result">
      <h2>{own.title}</h2>
      <p class="note">{embed ? own.note : reason}</p>
      <CopyField label={own.title} text={own.code ?? ""} rows={5} isPrimary />
      {isWeekly && <p class="note">{texts.answers[place]}</p>}
    </section>
  );
}

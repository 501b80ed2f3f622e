/** The ways to pass a link on: the clipboard, the system's share sheet and a QR code. */

import type { ComponentChildren, JSX } from "preact";
import type { Route } from "../../model/links/routes";
import type { Purpose } from "../../model/links/site-address";
import { audienceOf } from "../../model/links/site-address";
import { Icon } from "../icon";
import { toLink } from "../links";
import { useSite, useTranslation } from "../site";
import { AddressQuestion } from "./address-question";
import { CopyField } from "./copy-field";
import { SHARE_MESSAGES } from "./messages";
import { MAX_QR_LENGTH, QrCode } from "./qr-code";

interface LinkSharingProps {
  route: Route;
  purpose: Purpose;
  onSent?(): void;
  /** Other ways to share, which stand above the QR code. */
  children?: ComponentChildren;
}

export function LinkSharing({ route, purpose, onSent, children }: LinkSharingProps): JSX.Element {
  const texts = useTranslation(SHARE_MESSAGES);
  const link = toLink(useSite(), route, purpose);
  if (link === null)
    return (
      <>
        <AddressQuestion />
        {children}
      </>
    );
  // Closing the system's sheet rejects, and is no failure.
  const send = (): void => void navigator.share({ url: link }).then(onSent, () => {});
  return (
    <>
      <CopyField label={texts.link} text={link} isPrimary onCopy={onSent} />
      {"share" in navigator && (
        <button type="button" onClick={send}>
          <Icon name="share" />
          {texts.send}
        </button>
      )}
      {children}
      {link.length > MAX_QR_LENGTH ? (
        <p class="note">{texts.noQr}</p>
      ) : (
        <QrCode link={link} label={texts.qr} />
      )}
      {audienceOf(link) === "computer" && <p class="note">{texts.local}</p>}
    </>
  );
}

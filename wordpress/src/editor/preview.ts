/** A block's live preview, and what the two blocks' editors share. */
import { chooseLanguage } from "../../../www/messages/language";
import { html } from "../../../www/view/markup";
import { applyTheme } from "../theme/follow-theme";
import { EDITOR_MESSAGES } from "./messages";

export const texts = EDITOR_MESSAGES(chooseLanguage(document.documentElement.lang));

/** What the site gives every board. */
export const SITE_BOARD = { lang: chooseLanguage(sinapsisEditor.language), ...sinapsisEditor.attributes };

const prepared = new WeakSet<Document>();

interface PreviewProps {
  /** Fills the holder, and may give what empties it. */
  show(holder: HTMLElement): (() => void) | undefined;
  /** It is shown again when this changes. */
  version: string;
}

/** The editor may stand in a frame, which has custom elements of its own. */
export function Preview({ show, version }: PreviewProps): wp.Node {
  const ref = wp.element.useRef<HTMLElement>(null);
  wp.element.useEffect(() => {
    const holder = ref.current as HTMLElement;
    if (!prepared.has(holder.ownerDocument))
      holder.ownerDocument.head.append(html("script", { src: sinapsisEditor.script }));
    prepared.add(holder.ownerDocument);
    // A click selects the block, and a key must reach the editor.
    holder.inert = true;
    applyTheme(holder, Boolean(SITE_BOARD.theme));
    return show(holder);
  }, [version]);
  return wp.element.createElement("div", { ref });
}

/** Sharing a game or the position on the board: as a link, a QR code, a record or a picture. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Snapshot } from "../../../engine/values";
import { plainScene } from "../../../play/view-model";
import { type Params, toLink } from "../../links";
import { useSite, useTranslation } from "../../site";
import { Dialog } from "../dialog";
import { Choices } from "../fields";
import { Icon } from "../icon";
import { SHARE_TITLE, useLabels } from "../messages";
import { CopyField } from "./copy-field";
import { DownloadButtons } from "./download-buttons";
import { keepStudy } from "./keep-study";
import { LinkSharing } from "./link-sharing";
import { SHARE_MESSAGES } from "./messages";
import { usePuzzleVerdict } from "./puzzle-verdict";

export interface Shared {
  game: Snapshot;
  /** The position on the board, where that is an earlier one of `game`. */
  shown?: Snapshot;
  /** The link, where the visitor has no choice of how it opens. */
  link?: Params;
  /** What the link opens as, unless the visitor chooses otherwise. */
  kind?: "play" | "replay";
  /** The aids that a link to play on hides. */
  hide?: readonly string[];
  /** The link to play on from `game` has gone out. */
  onSent?(): void;
}

export function GameDialog({
  game,
  shown = game,
  link,
  kind: usual = "play",
  hide = [],
  onSent,
}: Shared): JSX.Element {
  const site = useSite();
  const texts = useTranslation(SHARE_MESSAGES);
  const labels = useLabels();
  const isEarlier = shown.moves.length < game.moves.length;
  const [subject, setSubject] = useState("position");
  const [chosen, setChosen] = useState<string>(usual);
  const isWhole = !isEarlier || subject === "game";
  const position = isWhole ? game : shown;
  const { record, rules } = position;
  const kind = link ? link.mode || (link.puzzle ? "puzzle" : "play") : position.end ? "replay" : chosen;
  const verdict = usePuzzleVerdict(!link && kind === "puzzle" ? record : null);
  const links: Record<string, Params> = {
    play: { game: record, hide: hide.join(" ") },
    replay: { game: game.record, mode: "replay", tile: String(isWhole ? 0 : shown.moves.length) },
    puzzle: { game: record, mode: "puzzle" },
  };
  const isBroken = verdict?.result === "loss" || verdict?.result === "unknown";
  const scene = { ...plainScene(position), setUpTiles: kind === "puzzle" ? position.moves.length : 0 };
  return (
    <Dialog title={useTranslation(SHARE_TITLE)}>
      {isEarlier && (
        <Choices
          label={texts.subject}
          options={Object.entries(texts.subjects)}
          value={subject}
          onChange={setSubject}
        />
      )}
      {!link && !position.end && (
        <Choices label={texts.kind} options={Object.entries(texts.kinds)} value={kind} onChange={setChosen} />
      )}
      <p class="verdict" aria-live="polite">
        {verdict?.text}
      </p>
      {!isBroken && (
        <LinkSharing
          link={toLink(link ?? links[kind] ?? {})}
          onSent={kind === "play" && isWhole ? onSent : undefined}
        />
      )}
      <h3>{texts.record}</h3>
      <CopyField label={texts.record} text={record} />
      <DownloadButtons name={rules} text={record} scene={scene} />
      {!link && (
        <button type="button" onClick={() => keepStudy(site, game.record)}>
          <Icon name="edit" />
          {labels.writeNotes}
        </button>
      )}
    </Dialog>
  );
}

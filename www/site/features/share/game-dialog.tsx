/** Sharing a game or the position on the board: as a link, a QR code, a record or a picture. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plainScene } from "../../../play/view-model";
import type { Route } from "../../model/links/routes";
import { Dialog } from "../../ui/dialog";
import { Choices } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { SHARE_TITLE, useLabels } from "../../ui/messages";
import type { SharedGame } from "../../ui/parts";
import { CopyField } from "../../ui/share/copy-field";
import { keepStudy } from "../../ui/share/keep-study";
import { LinkSharing } from "../../ui/share/link-sharing";
import { SHARE_MESSAGES } from "../../ui/share/messages";
import { usePuzzleVerdict } from "../../ui/share/puzzle-verdict";
import { useSite, useTranslation } from "../../ui/site";
import { DownloadButtons } from "./download-buttons";

export function GameDialog({
  game,
  shown = game,
  link,
  kind: usual = "play",
  hide = [],
  onSent,
}: SharedGame): JSX.Element {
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
  const links: Record<string, Route> = {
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
          route={link ?? links[kind] ?? {}}
          purpose="playing"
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

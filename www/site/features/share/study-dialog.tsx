/** Sharing a study: as a link, a file, a picture, a printed page or a tag for a club's site. */

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { orNull } from "../../../engine/errors";
import { treesOf } from "../../../engine/positions";
import type { GameTree } from "../../../engine/values";
import { packText } from "../../../links/packed-text";
import type { PlaceInAddress } from "../../../links/study-place";
import { toFragment } from "../../model/links/routes";
import { coverOf, fileNameOf, puzzleStart } from "../../model/studies/study-facts";
import { PrintLink } from "../../ui/buttons";
import { Dialog } from "../../ui/dialog";
import { Choices } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { SHARE_TITLE } from "../../ui/messages";
import type { SharedStudy } from "../../ui/parts";
import { LinkSharing } from "../../ui/share/link-sharing";
import { STUDY_MESSAGES } from "../../ui/share/messages";
import { useSetVerdict } from "../../ui/share/puzzle-verdict";
import css from "../../ui/share/share.css?inline";
import { shownPlace } from "../../ui/share/shown-place";
import { useSite, useTranslation } from "../../ui/site";
import { useLoaded } from "../../ui/use-loaded";
import { useStyles } from "../../ui/use-styles";
import { DownloadButtons } from "./download-buttons";

function ShareOptions({
  text,
  kind: usual,
  trees,
}: SharedStudy & { trees: [GameTree, ...GameTree[]] }): JSX.Element {
  const { router } = useSite();
  const texts = useTranslation(STUDY_MESSAGES);
  const [shown] = useState(() => shownPlace(router.route.peek()));
  const [kind, setKind] = useState<string>(
    usual ?? (trees.every((tree) => tree.position.isComposed) ? "puzzle" : "replay"),
  );
  const [opensAt, setOpensAt] = useState("start");
  // `null` until it is packed, and for a text past the limit.
  const study = useLoaded(() => packText(text).catch(() => null), text);
  const starts = useMemo(() => (kind === "puzzle" ? trees.map(puzzleStart) : []), [trees, kind]);
  const verdict = useSetVerdict(starts.map(({ record }) => record));

  const scene = shown?.scene ?? coverOf(trees[0]);
  const place = shown?.place ?? { tile: String(scene.position.moves.length) };
  const isAtStart = !shown || (place.tile === "0" && !place.part);
  const { play, ...kinds } = { ...texts.kinds, puzzle: trees.length > 1 ? texts.asSet : texts.kinds.puzzle };
  const places: Record<string, PlaceInAddress> = {
    replay: opensAt === "start" ? { tile: "0" } : place,
    diagram: place,
  };
  const route = { study: study ?? "", mode: kind, ...(kind === "play" ? place : places[kind]) };
  // A game that is played on shows no notes, so its link is the short one.
  const link = kind === "play" ? { game: scene.position.record } : route;
  const isBroken = verdict?.result === "loss" || verdict?.result === "unknown";
  const others = (
    <>
      <DownloadButtons name={fileNameOf(trees[0].study)} text={text} scene={scene} />
      {study && (
        <div class="pills">
          <PrintLink to={{ page: "print", study, mode: kind }} />
          <a class="call" href={toFragment({ page: "clubs", ...route })}>
            <Icon name="clubs" />
            {texts.embed}
          </a>
        </div>
      )}
    </>
  );
  return (
    <div class="share-options">
      <Choices
        label={texts.kind}
        options={Object.entries(scene.position.end ? kinds : { ...kinds, play })}
        value={kind}
        onChange={setKind}
      />
      {kind === "replay" && !isAtStart && (
        <Choices
          label={texts.opensAt}
          options={Object.entries(texts.places)}
          value={opensAt}
          onChange={setOpensAt}
        />
      )}
      <p class="verdict" aria-live="polite">
        {verdict?.text}
      </p>
      {isBroken && <p class="note">{texts.puzzleStart}</p>}
      {study && !isBroken ? (
        <LinkSharing route={link} purpose="publishing">
          {others}
        </LinkSharing>
      ) : (
        others
      )}
    </div>
  );
}

export function StudyDialog({ text, kind }: SharedStudy): JSX.Element {
  useStyles(css);
  const trees = useMemo(() => orNull(() => treesOf(text) as [GameTree, ...GameTree[]]), [text]);
  return (
    <Dialog title={useTranslation(SHARE_TITLE)}>
      {trees?.length ? (
        <ShareOptions text={text} kind={kind} trees={trees} />
      ) : (
        <DownloadButtons name="sinapsis" text={text} scene={undefined} />
      )}
    </Dialog>
  );
}

/** For clubs: choices, a live board, and the tag or the iframe that gives that board. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { puzzlesOf } from "../../engine/collection";
import { emptyPosition } from "../../engine/positions";
import { describeError } from "../../messages/errors";
import { useMessages, useSite, useTranslation } from "../site";
import { Page } from "../ui/page";
import { usePuzzleVerdict } from "../ui/share/puzzle-verdict";
import { useStyles } from "../ui/use-styles";
import css from "./clubs.css";
import {
  attributeOf,
  DESIGN,
  type Design,
  EMPTY_DESIGN,
  readMoves,
  tagAttributes,
  withAttribute,
} from "./design";
import { DesignForm } from "./design-form";
import { CLUB_MESSAGES } from "./messages";
import { Preview } from "./preview";
import { SnippetPanel } from "./snippet-panel";
import { styleOf } from "./snippets";

/** Height for what a mode may add: a longer status, or a review's findings and a touch screen's taller list. */
const SPARE_HEIGHT: Record<string, number> = { play: 56, puzzle: 56, replay: 150, diagram: 2 };

/** Any move by either player. */
const PLAYING_OUT = { opponent: "human", side: "first", hide: "settings" };

export function ClubsPage(): JSX.Element {
  useStyles(css);
  const { session } = useSite().store;
  const [texts, messages] = [useTranslation(CLUB_MESSAGES), useMessages()];
  const design = session.read(DESIGN, "design") ?? EMPTY_DESIGN;
  const setDesign = (next: Design): void => session.write(DESIGN, "design", next);
  const [isPlayingOut, setPlayingOut] = useState(false);
  const [hasRules, setHasRules] = useState(true);
  const [height, setHeight] = useState(0);
  const [stage, toggle] = [useRef<HTMLElement>(null), useRef<HTMLButtonElement>(null)];

  const { position, error } = readMoves(design);
  const shown = position ?? emptyPosition(attributeOf(design, "rules"));
  const attributes = tagAttributes(design, shown);
  const mode = attributeOf(design, "mode");
  const hasMoves = shown.moves.length > 0;
  const verdict = usePuzzleVerdict(mode === "puzzle" && hasMoves ? shown.record : null);
  const dailyNote = puzzlesOf(shown.rules, 1).length > 0 ? texts.daily : texts.noDaily;
  const obstacles = [
    error && texts.mendMoves,
    !hasRules && texts.mendRules,
    verdict && verdict.result !== "win" && verdict.text,
    mode === "puzzle" && !hasMoves && dailyNote === texts.noDaily && dailyNote,
    mode === "replay" && !hasMoves && texts.needsMoves,
  ];
  const obstacle = obstacles.find(Boolean) || "";

  // The moves stay, to be read by the rule set just chosen and not by one that they name.
  const chooseRules = (rules: string | null): void => {
    setHasRules(rules !== null);
    if (rules)
      setDesign({
        ...withAttribute(design, "rules", rules),
        moves: design.moves.replace(/^\s*[\p{L}\d-]+\s*:(?!\/)\s*/u, ""),
      });
  };
  const playOut = (isOn: boolean): void => {
    setPlayingOut(isOn);
    (isOn ? stage : toggle).current?.scrollIntoView({ block: "nearest" });
    if (!isOn) toggle.current?.focus();
  };
  const { lang = "", theme = "" } = attributes;
  return (
    <Page title={texts.title} section="more" layout="wide">
      <DesignForm design={design} position={position} onChange={setDesign} onRules={chooseRules}>
        <section>
          <label for="moves">{texts.position}</label>
          <textarea
            id="moves"
            rows={2}
            spellcheck={false}
            autocapitalize="off"
            placeholder="b2 b3 d3"
            value={design.moves}
            onInput={({ currentTarget }) => setDesign({ ...design, moves: currentTarget.value })}
          />
          <p class="problem" role="alert">
            {error && describeError(error, messages)}
          </p>
          <button type="button" ref={toggle} onClick={() => playOut(!isPlayingOut)}>
            {isPlayingOut ? texts.useThis : texts.playOut}
          </button>
        </section>
      </DesignForm>
      <section class="preview" aria-label={texts.preview} ref={stage}>
        <Preview
          attributes={isPlayingOut ? { ...PLAYING_OUT, rules: shown.rules, lang, theme } : attributes}
          style={styleOf(design.colours)}
          record={isPlayingOut ? shown.record : null}
          onRecord={(moves) => moves !== shown.record && setDesign({ ...design, moves })}
          onSetting={(name, value) =>
            setDesign(withAttribute(session.read(DESIGN, "design") ?? design, name, value))
          }
          onHeight={setHeight}
        />
        <p class="verdict" aria-live="polite">
          {mode === "puzzle" && !error && (verdict?.text ?? dailyNote)}
        </p>
        {isPlayingOut && (
          <button type="button" class="primary" onClick={() => playOut(false)}>
            {texts.useThis}
          </button>
        )}
      </section>
      <SnippetPanel
        embed={obstacle ? null : { attributes, colours: design.colours }}
        reason={
          verdict?.result === "pending" ? obstacle : `${texts.noCode} ${verdict && !error ? "" : obstacle}`
        }
        height={height + (SPARE_HEIGHT[mode] ?? 0)}
      />
    </Page>
  );
}

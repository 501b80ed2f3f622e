/** For clubs: a recipe and a place, the code that gives that board there, and the board itself. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { puzzlesOf } from "../../../engine/collection";
import { toFragment } from "../../model/links/routes";
import { puzzleStart } from "../../model/studies/study-facts";
import { loadAllLanguages } from "../../ui/languages";
import { Page } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { useErrorText } from "../../ui/share/error-text";
import { useSetVerdict } from "../../ui/share/puzzle-verdict";
import { isSingleFile } from "../../ui/single-file";
import { useSite, useTranslation } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import css from "./clubs.css?inline";
import {
  attributeOf,
  DESIGN,
  type Design,
  EMPTY_DESIGN,
  hasMoves,
  parseMoves,
  tagAttributes,
  unknownPuzzle,
  withAttribute,
  withStudy,
} from "./design";
import { DesignForm } from "./design-form";
import { Downloads } from "./downloads";
import { CLUB_MESSAGES } from "./messages";
import { Preview } from "./preview";
import { RecipeForm } from "./recipe-form";
import { destinationOf, recipeOf } from "./recipes";
import { SnippetPanel } from "./snippet-panel";
import { type Heights, styleOf } from "./snippets";
import { usePastedStudy } from "./use-pasted-study";

/** Height for what a mode may add: a longer status, or a touch screen's taller list. For more, the board shrinks. */
const SPARE_HEIGHT: Record<string, number> = { play: 40, puzzle: 40, replay: 56, analysis: 56, diagram: 2 };

/** Any move by either player. */
const PLAYING_OUT = { opponent: "human", side: "first", hide: "settings" };

interface ClubsPageProps {
  /** It has come in the address, which is then cleared so that a reload keeps later choices. */
  study: string | undefined;
  /** Leads to what a coach uses too. */
  tools: JSX.Element;
}

function ClubsPage({ study, tools }: ClubsPageProps): JSX.Element {
  useStyles(css);
  const { store, router } = useSite();
  const { session } = store;
  const [texts, describe] = [useTranslation(CLUB_MESSAGES), useErrorText()];
  const readDesign = (): Design => session.read(DESIGN, "design") ?? EMPTY_DESIGN;
  const design = readDesign();
  const setDesign = (next: Design): void => session.write(DESIGN, "design", next);
  const [wantsPlayingOut, setPlayingOut] = useState(false);
  const [hasRules, setHasRules] = useState(true);
  const [heights, setHeights] = useState<Heights>([0, 0]);
  const [stage, toggle] = [useRef<HTMLElement>(null), useRef<HTMLButtonElement>(null)];
  useLayoutEffect(() => {
    if (study === undefined) return;
    setDesign(withStudy(design, study, router.route.peek()));
    router.replace({ page: "clubs" });
  }, []);
  const linkError = usePastedStudy(design.moves, (text, link) =>
    setDesign(withStudy(readDesign(), text, link)),
  );

  const parsed = useMemo(
    () => parseMoves(design),
    [design.moves, design.attributes.rules, design.attributes.part],
  );
  const [error, shown] = [linkError ?? parsed.error, parsed.tree.line];
  const attributes = tagAttributes(design, parsed);
  const mode = attributeOf(design, "mode");
  const [recipe, place] = [recipeOf(design), destinationOf(design)];
  const isPlayingOut = wantsPlayingOut && !parsed.isStudy;
  const hasOwn = hasMoves(parsed);
  const starts = useMemo(
    () => (mode === "puzzle" && hasOwn ? (recipe ? [parsed.tree] : parsed.trees).map(puzzleStart) : []),
    [parsed, mode, hasOwn, recipe],
  );
  const verdict = useSetVerdict(starts.map(({ record }) => record));
  const isDaily = mode === "puzzle" && !attributes.moves && !attributes.puzzle;
  const dailyNote = puzzlesOf(shown.rules, 1).length > 0 ? texts.daily : texts.noDaily;
  const obstacles = [
    error && texts.mendMoves,
    !hasRules && !parsed.isStudy && texts.mendRules,
    mode === "puzzle" && unknownPuzzle(attributeOf(design, "puzzle")) && texts.mendPuzzles,
    verdict && verdict.result !== "win" && verdict.text,
    isDaily && dailyNote === texts.noDaily && dailyNote,
    recipe === "weekly" && isDaily && texts.needsProblem,
    mode === "replay" && !hasOwn && texts.needsMoves,
  ];
  const obstacle = obstacles.find(Boolean) || "";

  // The moves stay, to be read by the rule set just chosen and not by one that they name.
  const chooseRules = (rules: string | null): void => {
    setHasRules(rules !== null);
    const cells = shown.moves.flatMap(({ from, to }, i) => (i === 0 ? [from, to] : to));
    if (rules)
      setDesign({ ...withAttribute(design, "rules", rules), moves: error ? design.moves : cells.join(" ") });
  };
  const playOut = (isOn: boolean): void => {
    setPlayingOut(isOn);
    (isOn ? stage : toggle).current?.scrollIntoView({ block: "nearest" });
    if (!isOn) toggle.current?.focus();
  };
  const { lang = "", theme = "" } = attributes;
  const movesSection = (
    <section>
      <label for="moves">
        {parsed.isStudy ? texts.study : recipe ? texts.moves[recipe] : texts.moves.game}
      </label>
      <textarea
        id="moves"
        rows={parsed.isStudy ? 6 : 2}
        spellcheck={false}
        autocapitalize="off"
        placeholder="b2 b3 d3"
        value={design.moves}
        onInput={({ currentTarget }) => setDesign({ ...design, moves: currentTarget.value })}
      />
      <p class="problem" role="alert">
        {error && describe(error)}
      </p>
      <p class="note" hidden={recipe !== "article" || hasOwn}>
        <a href={toFragment({ page: "studies" })}>{texts.studies[0]}</a>. {texts.studies[1]}
      </p>
      {/* Playing on the board would replace a study, and its notes with it. */}
      <button type="button" ref={toggle} hidden={parsed.isStudy} onClick={() => playOut(!isPlayingOut)}>
        {isPlayingOut ? texts.useThis : texts.playOut}
      </button>
    </section>
  );
  const spare = SPARE_HEIGHT[mode] ?? 0;
  return (
    <Page title={texts.title} section="more" place={PLACES.clubs} layout="wide">
      <RecipeForm design={design} parsed={parsed} onChange={setDesign}>
        {recipe !== "game" && movesSection}
      </RecipeForm>
      {place && (
        <SnippetPanel
          place={place}
          isWeekly={recipe === "weekly"}
          embed={obstacle ? null : { attributes, colours: design.colours }}
          reason={
            verdict?.result === "pending"
              ? obstacle
              : `${texts.noCode} ${obstacle === verdict?.text ? "" : obstacle}`
          }
          heights={[heights[0] + spare, heights[1] + spare]}
        />
      )}
      <section class="preview" aria-label={texts.preview} ref={stage}>
        <Preview
          attributes={isPlayingOut ? { ...PLAYING_OUT, rules: shown.rules, lang, theme } : attributes}
          style={styleOf(design.colours)}
          record={isPlayingOut ? shown.record : null}
          onRecord={(moves) => moves !== shown.record && setDesign({ ...design, moves })}
          onSetting={(name, value) => setDesign(withAttribute(readDesign(), name, value))}
          onHeight={setHeights}
        />
        <p class="verdict" aria-live="polite">
          {mode === "puzzle" && !error && (verdict?.text ?? (isDaily && !recipe && dailyNote))}
        </p>
        {isPlayingOut && (
          <button type="button" class="primary" onClick={() => playOut(false)}>
            {texts.useThis}
          </button>
        )}
      </section>
      <details
        class="more-choices"
        // The plug-in has its own choices for these problems.
        hidden={recipe === "weekly" && place === "wordpress"}
        open={attributeOf(design, "unfolded") !== ""}
        onToggle={({ currentTarget }) =>
          setDesign(withAttribute(readDesign(), "unfolded", currentTarget.open ? "1" : ""))
        }
      >
        <summary>{texts.more}</summary>
        <DesignForm design={design} parsed={parsed} onChange={setDesign} onRules={chooseRules}>
          {recipe === "game" && movesSection}
        </DesignForm>
      </details>
      {/* The copy in one file has no other file beside it. */}
      {!isSingleFile() && <Downloads />}
      {tools}
    </Page>
  );
}

export async function clubsPage(tools: JSX.Element, study?: string): Promise<JSX.Element> {
  // The preview speaks whichever language the tag is given.
  await loadAllLanguages();
  return <ClubsPage study={study} tools={tools} />;
}

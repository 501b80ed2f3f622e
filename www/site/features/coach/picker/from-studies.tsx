/** Takes the problems of one of the coach's studies that are proven wins. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { authorsPuzzle } from "../../../../element/open-mode";
import { orNull } from "../../../../engine/errors";
import { treesOf } from "../../../../engine/positions";
import type { GameTree } from "../../../../engine/values";
import type { Option } from "../../../../view/fields";
import { MAX_SET_PUZZLES, type SetItem } from "../../../model/homework/kinds";
import { itemsOf } from "../../../model/homework/set-link";
import { puzzleStart, shortNameOf } from "../../../model/studies/study-facts";
import { Select } from "../../../ui/fields";
import { useAppraisals } from "../../../ui/share/puzzle-verdict";
import { useMessages, useSite, useTranslation } from "../../../ui/site";
import { useLatest } from "../../../ui/use-latest";
import { COACH_MESSAGES } from "../messages";

import { AddButton, type SourceProps } from "./source";

export function FromStudies({ onAdd }: SourceProps): JSX.Element {
  const texts = useTranslation(COACH_MESSAGES).picker;
  const { studies } = useSite().store;
  const { checking } = useMessages().puzzle;
  const all = useMemo(
    () =>
      studies.list().flatMap(({ id, text }) => {
        const trees = orNull(() => treesOf(text)) ?? [];
        return trees[0] ? [{ id, trees, name: shortNameOf(trees[0].study) }] : [];
      }),
    [studies],
  );
  const [chosen, setChosen] = useState("");
  const [asked, setAsked] = useState<GameTree[]>([]);
  const finish = useLatest((choose: () => SetItem[], note?: string) => {
    onAdd(choose, note);
    setAsked([]);
  });
  const appraisals = useAppraisals(useMemo(() => asked.map((tree) => puzzleStart(tree).record), [asked]));
  useLayoutEffect(() => {
    if (asked.length === 0 || appraisals.length < asked.length) return;
    const wins = asked.filter((_, i) => appraisals[i]?.result === "win");
    const note = wins.length < asked.length ? texts.notWins(asked.length - wins.length) : "";
    finish(() => itemsOf(wins.map(authorsPuzzle)), note);
  }, [asked, appraisals.length]);
  const add = (): void => {
    const trees = (all.find(({ id }) => id === chosen) ?? all[0])?.trees ?? [];
    // A study past the limit is refused before any of it is searched.
    if (trees.length <= MAX_SET_PUZZLES) setAsked(trees);
    else onAdd(() => trees.map((_, i) => ({ key: String(i) })));
  };
  if (all.length === 0) return <p class="note">{texts.noStudies}</p>;
  const options = all.map(
    ({ id, name, trees }): Option => [id, trees.length > 1 ? `${name} (${trees.length})` : name],
  );
  return (
    <>
      <div class="inline">
        <Select label={texts.study} options={options} value={chosen} onChange={setChosen} />
        <AddButton onClick={add} />
      </div>
      <p class="note">{asked.length > 0 ? checking : texts.studyNote}</p>
    </>
  );
}

/** Adds puzzles to a set: drawn from the collection, named by their ids, or taken from the coach's studies. It adds tasks too. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { authorsPuzzle } from "../../../element/open-mode";
import {
  drawFrom,
  findPuzzle,
  GRADES,
  puzzlesOf,
  THEMES,
  type Theme,
  themesOf,
} from "../../../engine/collection";
import { asCodedError, orNull } from "../../../engine/errors";
import { treesOf } from "../../../engine/positions";
import type { GameTree } from "../../../engine/values";
import { LEVELS } from "../../../engine/values";
import type { Option } from "../../../view/fields";
import { TITLES } from "../../../view/rule-picker";
import { chooseGame, chosenGame } from "../../model/chosen-game";
import { allChaptersOf } from "../../model/course/chapters";
import { MAX_SET_PUZZLES, type SetItem } from "../../model/homework/kinds";
import { itemsOf, puzzleOf } from "../../model/homework/set-link";
import { chapterKey, puzzlesAmong, winKey } from "../../model/homework/tasks";
import { typedPuzzleIds } from "../../model/links/typed-puzzle-ids";
import { puzzleStart, shortNameOf } from "../../model/studies/study-facts";
import { Choices, Select } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { THEME_NAMES, useLabels } from "../../ui/messages";
import { useErrorText } from "../../ui/share/error-text";
import { useAppraisals } from "../../ui/share/puzzle-verdict";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import { useTaskName } from "../../ui/task-name";
import { useLatest } from "../../ui/use-latest";
import { COACH_MESSAGES } from "./messages";

interface SourceProps {
  taken: SetItem[];
  /** `choose` may throw a coded error. `note` is said beside how many were added. */
  onAdd(choose: () => SetItem[], note?: string): boolean;
}

const COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20].map((count): Option => [String(count), String(count)]);

function AddButton({ onClick }: { onClick?(): void }): JSX.Element {
  return (
    <button type={onClick ? "button" : "submit"} onClick={onClick}>
      <Icon name="newGame" />
      {useLabels().add}
    </button>
  );
}

/** The game of the set's first puzzle, or else the coach's own. */
function useLikelyRules(taken: SetItem[]): string {
  const [first] = puzzlesAmong(taken);
  return chosenGame(useSite().store, (first && orNull(() => puzzleOf(first))?.start.rules) ?? undefined);
}

function FromCollection({ taken, onAdd }: SourceProps): JSX.Element {
  const [texts, themeNames, messages] = [
    useTranslation(COACH_MESSAGES).picker,
    useTranslation(THEME_NAMES),
    useMessages(),
  ];
  const labels = useLabels();
  const [site, rules] = [useSite(), useLikelyRules(taken)];
  const [choice, setChoice] = useState({
    rules,
    grade: "1",
    theme: "",
    count: "5",
  });
  const field = (name: keyof typeof choice, label: string, options: Option[]): JSX.Element => (
    <Select
      label={label}
      options={options}
      value={choice[name]}
      onChange={(value) => {
        if (name === "rules") chooseGame(site, value);
        setChoice({ ...choice, [name]: value });
      }}
    />
  );
  const add = (): void => {
    const pool = puzzlesOf(choice.rules, Number(choice.grade)).filter(
      ({ id }) =>
        !taken.some(({ key }) => key === id) &&
        (!choice.theme || themesOf(id).includes(choice.theme as Theme)),
    );
    const drawn = drawFrom(pool, Number(choice.count)).map(({ id }) => ({ key: id }));
    onAdd(() => drawn, drawn.length < Number(choice.count) ? texts.noMore : "");
  };
  return (
    <div class="filters">
      {field("rules", messages.settings.game, Object.entries(TITLES))}
      {field(
        "grade",
        labels.grade,
        GRADES.map((grade) => [String(grade), `${grade} ★`]),
      )}
      {field("theme", labels.theme, [
        ["", labels.anyTheme],
        ...THEMES.map((theme): Option => [theme, themeNames[theme]]),
      ])}
      {field("count", texts.count, COUNTS)}
      <AddButton onClick={add} />
    </div>
  );
}

function FromIds({ onAdd }: SourceProps): JSX.Element {
  const texts = useTranslation(COACH_MESSAGES).picker;
  const [text, setText] = useState("");
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (onAdd(() => typedPuzzleIds(text).map((id) => ({ key: findPuzzle(id).id })))) setText("");
  };
  return (
    <form onSubmit={onSubmit}>
      <div class="inline">
        <input
          type="text"
          aria-label={texts.ids}
          placeholder="c-12 c-13 f-4"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <AddButton />
      </div>
      <p class="note">{texts.idsNote}</p>
    </form>
  );
}

function FromStudies({ onAdd }: SourceProps): JSX.Element {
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

function FromTasks({ taken, onAdd }: SourceProps): JSX.Element {
  const [texts, messages, nameOfTask] = [useTranslation(COACH_MESSAGES).picker, useMessages(), useTaskName()];
  const site = useSite();
  const [rules, setRules] = useState(useLikelyRules(taken));
  const [chosen, setChosen] = useState("");
  const options = [
    ...allChaptersOf(rules).map(
      (chapter): Option => [chapterKey(chapter), nameOfTask({ kind: "chapter", chapter })],
    ),
    ...LEVELS.map((level): Option => [winKey(rules, level), nameOfTask({ kind: "win", rules, level })]),
  ];
  const [key = ""] = options.find(([name]) => name === chosen) ?? options[0] ?? [];
  return (
    <>
      <Select
        label={messages.settings.game}
        options={Object.entries(TITLES)}
        value={rules}
        onChange={(value) => {
          chooseGame(site, value);
          setRules(value);
        }}
      />
      <Select label={texts.task} options={options} value={key} onChange={setChosen} />
      <AddButton onClick={() => onAdd(() => [{ key }])} />
    </>
  );
}

const SOURCES = { collection: FromCollection, ids: FromIds, studies: FromStudies, tasks: FromTasks };

interface PuzzlePickerProps {
  taken: SetItem[];
  /** Returns how many were new. It throws a coded error, and adds none, past the limit. */
  onAdd(items: SetItem[]): number;
}

export function PuzzlePicker({ taken, onAdd }: PuzzlePickerProps): JSX.Element {
  const [texts, describe] = [useTranslation(COACH_MESSAGES).picker, useErrorText()];
  const [source, setSource] = useState<keyof typeof SOURCES>("collection");
  const [said, setSaid] = useState({ news: "", problem: "" });
  const add = (choose: () => SetItem[], note = ""): boolean => {
    try {
      const items = choose();
      const added = onAdd(items);
      const parts = [
        added > 0 && (source === "tasks" ? texts.taskAdded : texts.added(added)),
        added < items.length && texts.already,
        note,
      ];
      setSaid({ news: parts.filter(Boolean).join(" "), problem: "" });
      return true;
    } catch (error) {
      setSaid({ news: "", problem: describe(asCodedError(error)) });
      return false;
    }
  };
  const choose = (name: string): void => {
    setSource(name as keyof typeof SOURCES);
    setSaid({ news: "", problem: "" });
  };
  const Source = SOURCES[source];
  return (
    <div class="picker">
      <Choices label={texts.title} options={Object.entries(texts.sources)} value={source} onChange={choose} />
      <Source taken={taken} onAdd={add} />
      <p class="verdict" role="status">
        {said.news}
      </p>
      <p class="problem" role="alert">
        {said.problem}
      </p>
    </div>
  );
}

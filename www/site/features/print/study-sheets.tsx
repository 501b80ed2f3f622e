/** A study on paper: a game with its notes, or problems with their answers apart. */

import type { JSX } from "preact";
import { afterMove, treeSeek, wholeStudy } from "../../../engine/positions";
import type { Appraisal, GameTree, Notes, Player, Snapshot, StudyMove } from "../../../engine/values";
import type { Messages } from "../../../messages/messages";
import { drawingsInWords } from "../../../view/labels";
import { moveName } from "../../../view/move-name";
import { titleOf } from "../../../view/rule-picker";
import { hasNotes, nameOf, playerNamesOf } from "../../model/studies/study-facts";
import { INK, Paper } from "../../ui/paper/paper";
import { StillBoard } from "../../ui/still-board";
import { Hands } from "./hands";
import type { PrintMessages } from "./messages";
import { type Passage, passagesOf } from "./passages";

/** For the notes of one printing, since a browser stalls on many more. Each problem has its own besides. */
const MAX_DIAGRAMS = 150;
/** Deeper variations are indented no further. */
const MAX_INDENT = 4;

/** Gives a passage its diagram or, once the printing has had its share, its arrows and circles in words. */
export type Illustrator = (notes: Notes, draw: () => JSX.Element) => JSX.Element;

export function createIllustrator(messages: Messages): Illustrator {
  let left = MAX_DIAGRAMS;
  return (notes, draw) =>
    left-- > 0 ? draw() : <p class="comment">{drawingsInWords(notes, messages).join(" ")}</p>;
}

function diagram(position: Snapshot, notes: Notes, names?: Record<Player, string>): JSX.Element {
  return (
    <figure>
      <StillBoard position={position} palette={INK} notes={notes} />
      {names && <Hands position={position} names={names} />}
    </figure>
  );
}

function passageList(passages: Passage[], drawn: (passage: Passage) => JSX.Element | false): JSX.Element[] {
  return passages.map((passage, i) => (
    <div
      key={i}
      class={passage.isLast ? "passage last" : "passage"}
      data-depth={Math.min(passage.depth, MAX_INDENT)}
    >
      {passage.before && <p class="comment">{passage.before}</p>}
      <p class="played">
        {passage.moves
          .map(({ number, move, glyph }) => `${number}.\u00a0${moveName(move)}${glyph}`)
          .join(" ")}
      </p>
      {passage.notes.comment && <p class="comment">{passage.notes.comment}</p>}
      {drawn(passage)}
    </div>
  ));
}

export function annotatedSheet(tree: GameTree, illustrate: Illustrator, messages: Messages): JSX.Element {
  const { study } = tree;
  const { position: start } = treeSeek(tree, 0);
  const names = {
    first: study.tags.First || messages.names.first,
    second: study.tags.Second || messages.names.second,
  };
  const drawn = ({ notes, played, depth, isLast }: Passage): JSX.Element | false =>
    (hasNotes(notes) || (isLast && depth === 0)) &&
    illustrate(notes, () => diagram(played.reduce(afterMove, start), notes, depth === 0 ? names : undefined));
  const title = nameOf(study) || titleOf(study.rules);
  const details = [playerNamesOf(study), study.tags.Date, titleOf(study.rules)].filter(
    (text) => text && text !== title,
  );
  const showsStart =
    tree.position.isComposed || study.arrows.length + study.circles.length > 0 || study.moveCount === 0;
  const { end } = tree.line;
  return (
    <Paper title={title} note={details.join(" · ")} isFlowing>
      <div class="columns">
        {showsStart && diagram(start, study, names)}
        {study.comment && <p class="comment">{study.comment}</p>}
        {passageList(passagesOf(wholeStudy(tree).next), drawn)}
        {end && <p class="played">{messages.named.wins(names[end.winner])}</p>}
      </div>
    </Paper>
  );
}

/** The moves that may be played where the puzzle starts. */
function solutionOf(tree: GameTree): StudyMove[] {
  let { next } = wholeStudy(tree);
  for (let tile = 0; tile < tree.puzzleTile; tile++) next = next[0]?.next ?? [];
  return next;
}

/** `appraisals` has a win for each of `trees`. */
export function problemSheets(
  trees: GameTree[],
  appraisals: Appraisal[],
  illustrate: Illustrator,
  texts: PrintMessages,
): JSX.Element[] {
  const problems = trees.map((tree, i) => {
    const { position, notes } = treeSeek(tree, tree.puzzleTile);
    const { plies, winning } = appraisals[i] as Appraisal;
    const drawn = ({ notes, played }: Passage): JSX.Element | false =>
      notes.arrows.length + notes.circles.length > 0 &&
      illustrate(notes, () =>
        diagram(played.slice(position.moves.length).reduce(afterMove, position), notes),
      );
    const problem = (
      <section key={i}>
        <h3>{`${i + 1}. ${plies ? texts.task(plies) : texts.findWin}`}</h3>
        {trees.length > 1 && <p class="played">{nameOf(tree.study)}</p>}
        <StillBoard position={position} palette={INK} notes={notes} isPuzzle />
        <Hands position={position} />
        <p class="comment">{notes.comment || tree.study.comment}</p>
      </section>
    );
    const answer = (
      <div key={i} class="answer">
        <h3>{`${i + 1}. ${texts.winning(winning.map(moveName).join(", "))}`}</h3>
        {passageList(passagesOf(solutionOf(tree), position.moves), drawn)}
      </div>
    );
    return { problem, answer };
  });
  const { study } = trees[0] as GameTree;
  const title = (trees.length === 1 && nameOf(study)) || titleOf(study.rules);
  return [
    <Paper key="problems" title={title} note={texts.name} isFlowing>
      <p class="brief">{texts.studyBrief}</p>
      <div class="set">{problems.map(({ problem }) => problem)}</div>
    </Paper>,
    <Paper key="answers" title={title} note={texts.answers} isFlowing>
      <div class="columns">{problems.map(({ answer }) => answer)}</div>
    </Paper>,
  ];
}

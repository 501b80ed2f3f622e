/** A problem that is open, and the form that sends its answer. */
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SinapsisGameElement } from "../../../www/element/api";
import { localDate } from "../../../www/engine/collection";
import { shiftDate } from "../../../www/messages/dates";
import { folded } from "../../../www/site/model/text";
import { moveInWords } from "../moves";
import type { Context } from "./context";
import { recall, remember } from "./memory";
import { type OpenProblem, type Refusal, sendAnswer } from "./route";

interface AnswerFormProps extends Context {
  problem: OpenProblem;
  /** Its date has come since the page was opened. */
  onClosed(): void;
}

export function AnswerForm({ problem, route, board, texts, onClosed }: AnswerFormProps): JSX.Element {
  const [game, nameField, id] = [useRef<SinapsisGameElement>(null), useRef<HTMLInputElement>(null), useId()];
  const memory = recall(route);
  const sent = memory.moves[problem.id] ?? "";
  const [draft, setDraft] = useState({ move: sent, name: memory.name, email: "" });
  const [refusal, setRefusal] = useState<Pick<Refusal, "code" | "names"> | null>(null);
  const [isOther, setOther] = useState(false);
  const isSending = useRef(false);
  const setMove = (move: string): void => {
    if (game.current) game.current.value = move;
    setDraft((own) => ({ ...own, move }));
  };
  useLayoutEffect(() => setMove(sent), []);

  const send = async (move: string, name: string, former = isOther ? "" : undefined): Promise<void> => {
    if (isSending.current) return;
    isSending.current = true;
    setRefusal(null);
    remember(route, {});
    try {
      const { secret, moves, name: last } = recall(route);
      const { label } = await sendAnswer(route, {
        problem: problem.id,
        move,
        name,
        email: draft.email,
        secret,
        former,
      });
      const isSame = folded(former || name) === folded(last);
      remember(route, { name, label, moves: { ...(isSame && moves), [problem.id]: move } });
      setOther(false);
      setMove(move);
    } catch (error) {
      if ((error as Refusal).code === "closed") onClosed();
      else setRefusal(error as Refusal);
    }
    isSending.current = false;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (draft.move) void send(draft.move, draft.name.trim());
    else setRefusal({ code: "no-move" });
  };
  const changeSolver = (): void => {
    remember(route, { name: "", label: "", moves: {} });
    setDraft({ move: "", name: "", email: "" });
    setMove("");
    setOther(true);
    nameField.current?.focus();
  };

  const isAsSent = sent !== "" && sent === draft.move && memory.name === draft.name.trim();
  const refusals: Record<string, string> = texts.refusals;
  // The site's calendar decides. Where the visitor's is ahead of it, the board must not judge the answer yet.
  const reveal = [problem.reveals, shiftDate(localDate(), 1)].sort()[1];
  return (
    <form onSubmit={submit}>
      <h2>{texts.title}</h2>
      {(problem.title || problem.task) && (
        <p class="sinapsis-task">
          {problem.title && <strong>{problem.title}</strong>} {problem.task}
        </p>
      )}
      <sinapsis-game
        {...board}
        ref={game}
        mode="puzzle"
        moves={problem.position}
        reveal={reveal}
        onChange={() => {
          setDraft({ ...draft, move: game.current?.value ?? "" });
          setRefusal(null);
        }}
      />
      <label for={`${id}name`}>{texts.name}</label>
      <div class="sinapsis-row">
        <input
          id={`${id}name`}
          ref={nameField}
          type="text"
          required
          maxLength={40}
          autocomplete="nickname"
          aria-describedby={`${id}note`}
          value={draft.name}
          onInput={({ currentTarget }) => setDraft({ ...draft, name: currentTarget.value })}
        />
        <button type="submit" class="wp-element-button">
          {sent && !isAsSent ? texts.change : texts.send}
        </button>
      </div>
      <p class="sinapsis-note" id={`${id}note`}>
        {texts.nameNote}
      </p>
      <p class="sinapsis-message" role="status">
        {sent && !refusal && (isAsSent ? texts.sent : texts.unsent)(moveInWords(sent), memory.label)}
      </p>
      <p class="sinapsis-message" role="alert">
        {refusal && (refusals[refusal.code] ?? texts.refusals["no-reply"])}
      </p>
      <div class="sinapsis-row">
        {refusal?.names?.map((name) => (
          <button type="button" key={name} onClick={() => void send(draft.move, draft.name.trim(), name)}>
            {texts.renamed(name)}
          </button>
        ))}
        {refusal?.names && (
          <button type="button" onClick={() => void send(draft.move, draft.name.trim(), "")}>
            {texts.somebodyElse}
          </button>
        )}
        {!refusal?.names && memory.name && (
          <button type="button" onClick={changeSolver}>
            {texts.notMe(memory.name)}
          </button>
        )}
        {!refusal?.names && sent && (
          <button type="button" onClick={() => void send("", memory.name)}>
            {texts.withdraw}
          </button>
        )}
      </div>
      <details open={refusal?.code === "bad-email" || undefined}>
        <summary>{texts.privacy}</summary>
        <label for={`${id}email`}>{texts.email}</label>
        <input
          id={`${id}email`}
          type="text"
          inputMode="email"
          autocapitalize="off"
          value={draft.email}
          onInput={({ currentTarget }) => setDraft({ ...draft, email: currentTarget.value })}
        />
        <p class="sinapsis-note">{texts.emailNote}</p>
      </details>
    </form>
  );
}

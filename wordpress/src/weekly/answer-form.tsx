/** A problem that is open, and the form that sends its answer. */
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SinapsisGameElement } from "../../../www/element/api";
import { localDate } from "../../../www/engine/collection";
import { shiftDate } from "../../../www/messages/dates";
import { moveInWords } from "../moves";
import type { Context } from "./context";
import { recall, remember, rememberAnswer, solverNamed } from "./memory";
import { type OpenProblem, type Refusal, sendAnswer } from "./route";

interface AnswerFormProps extends Context {
  problem: OpenProblem;
  /** Its date has come since the page was opened. */
  onClosed(): void;
  onRemembered(): void;
}

export function AnswerForm({
  problem,
  route,
  board,
  texts,
  onClosed,
  onRemembered,
}: AnswerFormProps): JSX.Element {
  const [game, nameField, id] = [useRef<SinapsisGameElement>(null), useRef<HTMLInputElement>(null), useId()];
  const memory = recall(route);
  /** `placed` is a tile that has not been sent. */
  const [draft, setDraft] = useState({ placed: null as string | null, name: memory.name, email: "" });
  const [refusal, setRefusal] = useState<Pick<Refusal, "code" | "names"> | null>(null);
  const [isOther, setOther] = useState(false);
  const [isWithdrawn, setWithdrawn] = useState(false);
  const isSending = useRef(false);
  // A name that has never answered here may be a new one for whoever answered last.
  const name = solverNamed(memory, draft.name) ? draft.name.trim() : memory.name;
  const { label = "", moves = {} } = solverNamed(memory, name) ?? {};
  const sent = moves[problem.id] ?? "";
  const shown = draft.placed ?? sent;
  useLayoutEffect(() => {
    if (game.current && game.current.value !== shown) game.current.value = shown;
  }, [shown]);

  const send = async (move: string, sender: string, former = isOther ? "" : undefined): Promise<void> => {
    if (isSending.current) return;
    isSending.current = true;
    setRefusal(null);
    remember(route, {});
    try {
      const answer = { problem: problem.id, move, name: sender, email: draft.email, former };
      const reply = await sendAnswer(route, { ...answer, secret: recall(route).secret });
      rememberAnswer(route, sender, former ?? "", {
        label: reply.label || label,
        moves: { [problem.id]: move },
      });
      setOther(false);
      setWithdrawn(move === "");
      // A tile that is withdrawn stays on the board, so that it can be sent again.
      setDraft((own) => ({ ...own, placed: move ? null : sent }));
      onRemembered();
    } catch (error) {
      if ((error as Refusal).code === "closed") onClosed();
      else setRefusal(error as Refusal);
    }
    isSending.current = false;
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (shown) void send(shown, draft.name.trim());
    else setRefusal({ code: "no-move" });
  };
  const changeSolver = (): void => {
    remember(route, { name: "" });
    setDraft({ placed: null, name: "", email: "" });
    setWithdrawn(false);
    onRemembered();
    setOther(true);
    nameField.current?.focus();
  };

  const isAsSent = sent !== "" && sent === shown && name === draft.name.trim();
  const status = (): string => {
    if (sent) return (isAsSent ? texts.sent : texts.unsent)(moveInWords(sent), label);
    return isWithdrawn ? texts.withdrawn : shown && texts.notSent;
  };
  const refusals: Record<string, string> = texts.refusals;
  // The site's calendar decides. Where the visitor's is ahead of it, the board must not judge the answer yet.
  const reveal = [problem.reveals, shiftDate(localDate(), 1)].sort()[1];
  return (
    <form onSubmit={submit}>
      <h2>{texts.title}</h2>
      {(problem.title || problem.task) && (
        <p class="sinapsis-task">
          {problem.title && <strong>{problem.title} </strong>}
          {problem.task}
        </p>
      )}
      <sinapsis-game
        {...board}
        ref={game}
        mode="puzzle"
        moves={problem.position}
        reveal={reveal}
        onChange={() => {
          setDraft({ ...draft, placed: game.current?.value ?? "" });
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
        {!refusal && status()}
      </p>
      <p class="sinapsis-message" role="alert">
        {refusal && (refusals[refusal.code] ?? texts.refusals["no-reply"])}
      </p>
      <div class="sinapsis-row">
        {refusal?.names?.map((former) => (
          <button type="button" key={former} onClick={() => void send(shown, draft.name.trim(), former)}>
            {texts.renamed(former)}
          </button>
        ))}
        {refusal?.names && (
          <button type="button" onClick={() => void send(shown, draft.name.trim(), "")}>
            {texts.somebodyElse}
          </button>
        )}
        {!refusal?.names && name && (
          <button type="button" onClick={changeSolver}>
            {texts.notMe(name)}
          </button>
        )}
        {!refusal?.names && sent && (
          <button type="button" onClick={() => void send("", name)}>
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

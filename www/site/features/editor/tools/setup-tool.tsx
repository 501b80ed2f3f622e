/** Composes the starting position: filled cells, the cell to play, the tiles and the rule set. */
import type { JSX } from "preact";
import { ruleLimits } from "../../../../engine/positions";
import type { Player } from "../../../../engine/values";
import type { Option } from "../../../../view/fields";
import { ALL_LINES } from "../../../../view/supply";
import { Choices, RulePicker, Select } from "../../../ui/fields";
import { SETUP_STEPS, type SetupStep } from "../editor-mode";
import { FindForm } from "./find-form";
import type { ToolProps } from "./tool-props";

function TileCounts({ mode: { setupEditor, position }, run, messages }: ToolProps): JSX.Element {
  const { tiles } = position;
  const owners: Player[] = tiles.shared ? ["first"] : ["first", "second"];
  const counts = Array.from({ length: ruleLimits().maxTiles + 1 }, (_, n): Option => [String(n), String(n)]);
  return (
    <div class="editor-hands">
      {owners.map((player) => (
        <fieldset key={player}>
          <legend class={tiles.shared ? "spoken" : undefined}>
            {tiles.shared ? messages.board.pile : messages.names[player]}
          </legend>
          {ALL_LINES.map((lines) => (
            <Select
              key={lines}
              label={messages.settings.lines(lines)}
              options={counts}
              value={String(tiles[player][lines - 1])}
              onChange={(count) => run(() => setupEditor.setTiles(player, lines, Number(count)))}
            />
          ))}
        </fieldset>
      ))}
    </div>
  );
}

/** For a check that takes long enough to report before it ends. */
function CheckProgress({
  mode: { setupEditor, position },
  run,
  texts,
  messages,
}: ToolProps): JSX.Element | null {
  const state = setupEditor.checkOf(position)?.state ?? "done";
  const isRunning = state === "running";
  return state === "done" ? null : (
    <div class="editor-hint">
      {isRunning ? (
        <progress aria-label={messages.puzzle.checking} />
      ) : (
        <p class="note">{texts.setup.stopped}</p>
      )}
      <button
        type="button"
        onClick={() => run(() => (isRunning ? setupEditor.stop() : setupEditor.checkAgain()))}
      >
        {isRunning ? texts.stop : texts.setup.checkAgain}
      </button>
    </div>
  );
}

export function SetupTool(props: ToolProps): JSX.Element {
  const { mode, run, texts } = props;
  const { setupEditor, setupStep: kind } = mode;
  const { isComposed, rules } = mode.position;
  return (
    <>
      <Choices
        label={texts.setup.label}
        options={SETUP_STEPS.map((name) => [name, texts.setup.tools[name]])}
        value={kind}
        onChange={(name) => run(() => (mode.setupStep = name as SetupStep))}
      />
      {(kind === "fill" || kind === "start") && (
        <div class="editor-hint">
          <p class="note">{texts.setup[kind]}</p>
          <button
            type="button"
            aria-disabled={!isComposed || undefined}
            onClick={() => isComposed && run(() => setupEditor.clear())}
          >
            {texts.setup.clear}
          </button>
        </div>
      )}
      {kind === "tiles" && <TileCounts {...props} />}
      {kind === "rules" && (
        <RulePicker
          value={rules}
          onChange={(chosen) => chosen && chosen !== rules && run(() => setupEditor.setRules(chosen))}
        />
      )}
      {kind === "find" ? <FindForm {...props} /> : <CheckProgress {...props} />}
    </>
  );
}

/** `<sinapsis-game>` as the whole of a page, showing a mode that the site has made. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SinapsisGameElement } from "../../element/api";
import { type BoardApi, type BoardState, boardApi } from "../../element/board-api";
import { Diagram } from "../../play/diagram";
import type { Mode } from "../../play/mode";
import type { GameOptions } from "../../play/options";
import type { Action } from "../../play/view-model";
import type { HostOptions } from "../../view/game-view";
import { linkLayersToAddress } from "./layer-address";
import { useSite } from "./site";
import { useLatest } from "./use-latest";
import { useLearner } from "./use-learner";
import { useListener } from "./use-listener";

interface BoardProps {
  mode: Mode;
  options?: Partial<GameOptions>;
  host?: HostOptions;
  /** Called after every change on the board. */
  onState?(state: BoardState, api: BoardApi): void;
  /** A button to stand beside the board's own. */
  action?: ComponentChildren;
  /** The links under the buttons. */
  children?: ComponentChildren;
}

const STEP_KEYS: Record<string, Action> = {
  ArrowLeft: "previous",
  ArrowRight: "next",
  Home: "toStart",
  End: "toEnd",
};

/** The board's last state, for a page that draws something from it. Give the setter to `onState`. */
export function useBoardState(): [BoardState | undefined, (state: BoardState) => void] {
  return useState<BoardState | undefined>(undefined);
}

export function Board({ mode, options, host, onState, action, children }: BoardProps): JSX.Element {
  const { router, store } = useSite();
  const ref = useRef<SinapsisGameElement>(null);
  const api = (): BoardApi => boardApi(ref.current as Element);
  const learner = useLearner(mode);
  const report = useLatest(() => onState?.(api().state(), api()));

  // Before the mode opens, since the computer may be the first to move.
  useLayoutEffect(() => api().setHost(host ?? {}), [JSON.stringify(host)]);
  useLayoutEffect(() => {
    const { mode: before } = api().state();
    if (before === mode) return;
    // A new page opens on its board. On the same page, a button of the page's keeps the focus.
    const takesFocus = before ? ref.current === document.activeElement : router.visit.peek() > 0;
    api().open(mode, options);
    if (takesFocus) api().focus();
  }, [mode]);
  useLayoutEffect(() => api().setLearner(learner), [learner]);
  useLayoutEffect(() => {
    const stops = [api().subscribe(report), linkLayersToAddress(api(), router)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [router, report]);

  // The element takes these keys while the focus is inside it.
  useListener(window, "keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
    const { line, layers } = api().state();
    const step = STEP_KEYS[key];
    const isTaken =
      defaultPrevented || (target instanceof Element && target.closest("dialog, input, textarea, select"));
    const isSheet = layers.some((layer) => !("tile" in layer));
    if (key === "Escape" && isSheet && !isTaken) api().act("back");
    if (!step || !line || isSheet || isTaken || altKey || ctrlKey || metaKey || shiftKey) return;
    event.preventDefault();
    api().act(step);
  });

  const links = (
    <div class="under" slot="internal-footer">
      {children}
    </div>
  );
  // A diagram is one picture, which can hold no link.
  const isPicture = mode instanceof Diagram;
  return (
    <>
      <sinapsis-game class="stage" ref={ref} sound={store.device.sound === "on" ? "on" : "off"}>
        {action}
        {!isPicture && links}
      </sinapsis-game>
      {isPicture && links}
    </>
  );
}

/** The main button that a page puts beside the board's own. */
export function BoardAction({
  onClick,
  children,
}: {
  onClick(): void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <button type="button" slot="internal-action" class="primary" onClick={onClick}>
      {children}
    </button>
  );
}

/** The board that the builder's tag gives, or one on which the moves are being played out. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SinapsisGameElement } from "../../../element/api";
import { ATTRIBUTES } from "../../../element/attributes";
import { boardApi } from "../../../element/board-api";
import { assign } from "../../../view/markup";
import { useLatest } from "../../ui/use-latest";
import type { Attributes } from "./design";
import { FRAME_WIDTHS, type Heights } from "./snippets";

interface PreviewProps {
  attributes: Attributes;
  style: string;
  /** The game to play on from, while moves are being played out. */
  record: string | null;
  /** That game has changed. Stepping through its review is no change. */
  onRecord(record: string): void;
  onSetting(name: string, value: string): void;
  /** The board's height in an iframe. */
  onHeight(heights: Heights): void;
}

function heightsOf(board: HTMLElement): Heights {
  const heights = FRAME_WIDTHS.map((width) => {
    board.style.width = `${width}px`;
    return board.offsetHeight;
  });
  board.style.width = "";
  return heights as Heights;
}

export function Preview({
  attributes,
  style,
  record,
  onRecord,
  onSetting,
  onHeight,
}: PreviewProps): JSX.Element {
  const ref = useRef<SinapsisGameElement>(null);
  const show = useLatest(() => {
    const board = ref.current;
    if (!board) return;
    assign(board, Object.fromEntries(ATTRIBUTES.map((name) => [name, attributes[name] || null])));
    board.style.cssText = style;
    // Reading the record applies the attributes, before the board is measured.
    const isShown = board.record !== "";
    if (record !== null) board.record = record;
    else if (isShown) onHeight(heightsOf(board));
  });
  useLayoutEffect(show, [JSON.stringify([attributes, style, record])]);
  const follow = (): void => {
    const game = ref.current && boardApi(ref.current).state().mode?.position;
    if (record !== null && game) onRecord(game.record);
  };
  return (
    <sinapsis-game
      ref={ref}
      onsinapsis-ready={show}
      onsinapsis-record={follow}
      onsinapsis-change={({ detail }) => onSetting(detail.name, detail.value)}
    />
  );
}

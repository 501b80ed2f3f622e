/** The element's list of moves and variations, shown under the tools. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MoveList } from "../../../view/move-list";
import { Dom } from "../../ui/dom";
import { useLatest } from "../../ui/use-latest";
import type { ToolProps } from "./tools/tool-props";

export function MoveTree({ mode, run, messages }: ToolProps): JSX.Element {
  const select = useLatest((path: number[]) => run(() => mode.select(path)));
  const [list] = useState(() => new MoveList(select));
  return <Dom build={() => [list.node]} version="" update={() => list.render(mode.timeline, messages)} />;
}

/** Joins text fields to the study, so that a keystroke takes no longer in a large one. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLatest } from "../../ui/use-latest";
import { useListener } from "../../ui/use-listener";
import type { Field } from "./study-editor";
import type { ToolProps } from "./tools/tool-props";

/** A longer study takes over a frame to write and save, so its typing is taken in at a pause. */
const MAX_EAGER_LENGTH = 20_000;
const PAUSE_MS = 400;

interface FieldProps {
  value: string;
  onInput(event: { currentTarget: { value: string } }): void;
}

export function useTyping({ mode: { editor }, run }: ToolProps): (field: Field) => FieldProps {
  const held = useRef<{ field: Field; text: string; timer: ReturnType<typeof setTimeout> } | null>(null);
  const takeIn = useLatest((): void => {
    const typed = held.current;
    held.current = null;
    if (!typed) return;
    clearTimeout(typed.timer);
    run(() => editor.type(typed.field, typed.text));
  });
  // Before anything that could move to another place, undo, or leave.
  for (const name of ["pointerdown", "focusout", "pagehide", "visibilitychange", "popstate"] as const)
    useListener(window, name, takeIn, true);
  useListener(window, "keydown", ({ ctrlKey, metaKey }) => (ctrlKey || metaKey) && takeIn(), true);
  useLayoutEffect(() => takeIn, [takeIn]);
  return (field) => ({
    value: held.current?.field === field ? held.current.text : editor.valueOf(field),
    onInput({ currentTarget: { value: text } }) {
      clearTimeout(held.current?.timer);
      held.current = { field, text, timer: setTimeout(takeIn, PAUSE_MS) };
      if (editor.text.length <= MAX_EAGER_LENGTH) takeIn();
    },
  });
}

/** A modal dialog. A page shows it while `router.dialog` names it, and closing it takes that name away. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon";
import { useMessages, useSite } from "./site";

interface DialogProps {
  title: string;
  children: ComponentChildren;
}

export function Dialog({ title, children }: DialogProps): JSX.Element {
  const { close } = useMessages().rules;
  const { router } = useSite();
  const onClose = (): void => router.closeDialog();
  const ref = useRef<HTMLDialogElement>(null);
  // A selection that is dragged out of a field also ends in a click on the backdrop, as does the
  // double click that opened the dialog.
  const beganOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it, and not only removing it, gives the focus back.
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself.
    <dialog
      ref={ref}
      aria-label={title}
      onCancel={onClose}
      onPointerDown={({ target }) => (beganOutside.current = target === ref.current)}
      onClick={({ target, detail }) =>
        target === ref.current && beganOutside.current && detail < 2 && onClose()
      }
    >
      <div>
        <div class="heading">
          <h2>{title}</h2>
          <button type="button" class="quiet" aria-label={close} onClick={onClose}>
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}

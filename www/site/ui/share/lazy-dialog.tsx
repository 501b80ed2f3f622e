/** A dialog that is shown while the address has `share=<name>`, and whose script is fetched only then. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useSite } from "../site";

interface LazyDialogProps<Module> {
  name: string;
  load(): Promise<Module>;
  children(module: Module): JSX.Element;
}

export function LazyDialog<Module>({ name, load, children }: LazyDialogProps<Module>): JSX.Element | null {
  const { router } = useSite();
  const [module, setModule] = useState<Module | null>(null);
  const isAsked = (): boolean => router.dialog === name;
  const isOpen = isAsked();
  useLayoutEffect(() => {
    if (!isOpen) return;
    load().then(setModule, () => isAsked() && router.closeDialog());
  }, [isOpen]);
  return isOpen && module ? children(module) : null;
}

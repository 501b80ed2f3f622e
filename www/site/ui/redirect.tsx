import { useLayoutEffect } from "preact/hooks";
import type { Params } from "../links";
import { useSite } from "../site";

/** Opens another address in place of this one, which Back then passes over. */
export function Redirect({ to }: { to: Params }): null {
  const { router } = useSite();
  useLayoutEffect(() => {
    router.redirect(to);
  }, [router]);
  return null;
}

import { useLayoutEffect } from "preact/hooks";
import type { Route } from "../model/links/routes";
import { useSite } from "./site";

/** Opens another address in place of this one, which Back then passes over. */
export function Redirect({ to }: { to: Route }): null {
  const { router } = useSite();
  useLayoutEffect(() => {
    router.redirect(to);
  }, [router]);
  return null;
}

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { LinkedSet } from "../set-link";
import { useSite } from "../site";
import { Redirect } from "../ui/redirect";
import { coachAddress } from "./addresses";
import { keepSet } from "./coach-store";

/** Makes a set that came as a link one of this device's, and opens it. */
export function KeepSet({ set }: { set: LinkedSet }): JSX.Element {
  const { local } = useSite().store;
  useLayoutEffect(() => keepSet(local, set), [local]);
  return <Redirect to={coachAddress("puzzles", set.id)} />;
}

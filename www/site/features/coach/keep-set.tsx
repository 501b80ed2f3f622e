import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { LinkedSet } from "../../model/homework/set-link";
import { keepSet } from "../../model/homework/sets";
import { Redirect } from "../../ui/redirect";
import { useSite } from "../../ui/site";
import { coachAddress } from "./addresses";

/** Makes a set that came as a link one of this device's, and opens it. */
export function KeepSet({ set }: { set: LinkedSet }): JSX.Element {
  const { database } = useSite().store;
  useLayoutEffect(() => keepSet(database, set), [database]);
  return <Redirect to={coachAddress("puzzles", set.id)} />;
}

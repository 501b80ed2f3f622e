import { useLayoutEffect, useRef } from "preact/hooks";
import { toFragment } from "../links";
import { useSite } from "../site";
import { paramsOfPlace } from "../study-place";
import type { EditorMode } from "./editor-mode";

/** Keeps the study, the place in it and the tool in the address. */
export function useAddress({ editor, tool }: EditorMode, id = ""): void {
  const { router } = useSite();
  const written = useRef(id);
  const wanted = { id, ...paramsOfPlace(editor.place), tool: tool === "moves" ? "" : tool };
  useLayoutEffect(() => {
    router.whenIdle(() => {
      const params = router.params.peek();
      const isOwn = params.page === "editor" && (params.id ?? "") === written.current;
      if (isOwn) router.replace({ ...params, ...wanted });
      written.current = id;
    });
  }, [router, toFragment(wanted)]);
}

import { useLayoutEffect, useRef } from "preact/hooks";
import { paramsOfPlace } from "../../../links/study-place";
import { useSite } from "../../ui/site";
import type { EditorMode } from "./editor-mode";

/** Keeps the study, the place in it and the tool in the address. */
export function useAddress({ editor, tool }: EditorMode, id = ""): void {
  const { router } = useSite();
  const written = useRef(id);
  const wanted = { id, ...paramsOfPlace(editor.place), tool: tool === "moves" ? "" : tool };
  useLayoutEffect(() => {
    router.whenIdle(() => {
      const route = router.route.peek();
      const isOwn = route.page === "editor" && (route.id ?? "") === written.current;
      if (isOwn) router.replace({ ...route, ...wanted });
      written.current = id;
    });
  }, [router, JSON.stringify(wanted)]);
}

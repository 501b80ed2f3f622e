/** Shows what the element's own code builds, so that the site has no second copy of its controls and pictures. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Child, fill } from "../../view/markup";
import type { Box, Shape } from "../../view/paint/shapes";
import { picture } from "../../view/paint/svg-renderer";

interface DomProps {
  build(): Child[];
  /** The nodes are built again when this changes. */
  version: string;
  /** Brings the nodes up to date after each render. */
  update?(holder: HTMLElement): void;
}

const CONTROLS = "input, select";

export function Dom({ build, version, update }: DomProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const holder = ref.current as HTMLElement;
    const focused = [...holder.querySelectorAll(CONTROLS)].indexOf(document.activeElement as Element);
    fill(holder, ...build());
    holder.querySelectorAll<HTMLElement>(CONTROLS)[focused]?.focus();
  }, [version]);
  useLayoutEffect(() => update?.(ref.current as HTMLElement));
  return <div class="contents" ref={ref} />;
}

interface PictureProps {
  box: Box;
  shapes: Shape[];
  class?: string;
  style?: Record<string, string>;
  /** Without one, the picture is hidden from screen readers. */
  label?: string;
}

export function Picture({
  box,
  shapes,
  class: className = "picture",
  style,
  label,
}: PictureProps): JSX.Element {
  const ref = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const [svg, drawn] = [ref.current as SVGSVGElement, picture(box, shapes, className)];
    for (const { name, value } of drawn.attributes)
      if (!label || name !== "aria-hidden") svg.setAttribute(name, value);
    svg.replaceChildren(...drawn.childNodes);
  }, [JSON.stringify([box, shapes])]);
  return <svg ref={ref} style={style} role={label ? "img" : undefined} aria-label={label} />;
}

/** Line icons: the element's, and the site's own in the same style. */
import type { JSX } from "preact";
import { ICONS } from "../../view/icons";

export const ICON_PATHS = {
  ...ICONS,
  play: "M12 3l9 9h-5v8H8v-8H3z",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17q6 4 12 0v-5.5",
  puzzles: "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z",
  menu: "M4 6h16M4 12h16M4 18h16",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 3v12M8 11l4 4 4-4M5 17v3h14v-3",
  championship: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
  streak: "M12 3q1 4 4.5 7.5a6.5 6.5 0 1 1-10 1q1 1.5 2.5 1.5-1-6 3-10z",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  clubs: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  coach: "M9 4H5v17h14V4h-4M9 2.5h6V6H9zM9 14l2 2 4-5",
  live: "M3 6h7v13H3zM14 4h7v13h-7zM6.5 16v.01M17.5 14v.01",
  resign: "M5 21V4h13l-3 4.5 3 4.5H5",
  projector: "M3 4h18v12H3zM12 16v4M8 20h8",
  options: "M5 11.5v1M12 11.5v1M19 11.5v1",
  up: "M12 20V5M6 11l6-6 6 6",
  down: "M12 4v15M6 13l6 6 6-6",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15a6 6 0 0 1 3 5",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  done: "M5 13l4 4L19 7",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  exitFullScreen: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  person: "M16 8a4 4 0 1 0 0 .01M4 21q0-6 8-6t8 6",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM15.5 13a3.5 3.5 0 1 0 0 .01",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
};

export type IconName = keyof typeof ICON_PATHS;

export function LineIcon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Icon({ name }: { name: IconName }): JSX.Element {
  return <LineIcon path={ICON_PATHS[name]} />;
}

/** The site's own icons, drawn like the element's. */
export const SITE_ICONS = {
  play: "M12 3l9 9h-5v8H8v-8H3z",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17q6 4 12 0v-5.5",
  puzzles: "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z",
  more: "M4 6h16M4 12h16M4 18h16",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 3v12M8 11l4 4 4-4M5 17v3h14v-3",
  championship: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
  history: "M21 12a9 9 0 1 0 0 .01M12 7v5l3 2",
  open: "M3 6v13h18V8h-9l-2-3H3z",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  clubs: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  done: "M5 13l4 4L19 7",
};

export const failures = {
  tooOld: "This browser is too old for Sinapsis.",
  noScript: "Sinapsis needs JavaScript.",
  notLoaded: "Part of Sinapsis could not be loaded. Check the connection, reload the page and try again.",
  retry: "Try again",
};

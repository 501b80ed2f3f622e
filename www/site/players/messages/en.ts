export const players = {
  title: "Who is playing",
  note: "On a shared computer, each name keeps its own games and progress.",
  name: "A new name",
  remove: (name: string): string => `Remove ${name}`,
  confirm: (name: string): string => `Remove ${name}, with all their games and progress?`,
  keep: "Keep my progress under a name",
  taken: (name: string): string => `Someone here is already called ${name}. Add a surname or an initial.`,
};

export const TAG = "sinapsis-game";

export const characterActions = {};

export const creationActions = {};

/**
 * Returns Playwright's own DevTools session with a page, as a session of ours could not take back what Playwright asked
 * for. This reaches into the pinned version of Playwright, and `spares.test.js` shows whether another version allows it.
 */
export const devToolsOf = (page) => page._connection.toImpl(page).delegate._mainFrameSession._client;

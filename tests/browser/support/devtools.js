/**
 * Returns Playwright's own DevTools session with a page, as a session of ours could not take back what Playwright asked
 * for. This reaches into the pinned version, and `spares.test.js` fails if that stops working.
 */
export const devToolsOf = (page) => page._connection.toImpl(page).delegate._mainFrameSession._client;

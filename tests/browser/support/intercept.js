/** Returns the names in a list that is parted by white space. */
export const namesIn = (list) => list?.split(/\s+/) ?? [];

/**
 * Returns a function that routes calls on a page, its keyboard, its mouse and all locators through `around`. `namesOf`
 * gives the methods to route for each of those parts. A part is patched only once, however often it is handed in.
 */
export function interceptor(namesOf, around) {
  const patched = new WeakSet();
  return (page) => {
    const locator = Object.getPrototypeOf(page.locator("body"));
    for (const [part, target] of Object.entries({ page, keyboard: page.keyboard, mouse: page.mouse, locator })) {
      if (patched.has(target)) continue;
      patched.add(target);
      for (const name of namesOf(part)) {
        const method = target[name];
        target[name] = function (...args) {
          return around(part === "locator" ? this.page() : page, () => method.apply(this, args), { part, name, args });
        };
      }
    }
  };
}

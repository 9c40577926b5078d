const SAMPLE_PACK = "holmes.sample";
const FIRST_PAGE_SLOTS = 10;

/** Fills only the empty slots of the first page, with macros that the user does not have already. */
async function stockHotbar(user: User.Implementation, macros: readonly string[]): Promise<void> {
  const had = Object.values(user.hotbar);
  const wanted = macros.filter((id) => !had.includes(id));
  const slots = Array.from({ length: FIRST_PAGE_SLOTS }, (_, index) => index + 1).filter((slot) => !user.hotbar[slot]);
  const hotbar = Object.fromEntries(wanted.slice(0, slots.length).map((id, index) => [slots[index] ?? 0, id]));
  await user.update({ hotbar });
}

/** A game in progress is not pulled away from its scene. */
async function setUp(adventure: Adventure.Implementation): Promise<void> {
  const macros = [...adventure.macros].toSorted((a, b) => a.sort - b.sort).slice(0, FIRST_PAGE_SLOTS);
  const ids = macros.map(({ id }) => id ?? "");
  for (const user of game.users) await stockHotbar(user, ids);
  const scene = game.scenes.get([...adventure.scenes][0]?.id ?? "");
  if (!game.scenes.active) await scene?.activate();
  else await scene?.view();
}

/** Makes importing the sample encounter the only step. */
export function welcomeSample(): void {
  Hooks.on("importAdventure", (adventure) => {
    if (adventure.pack === SAMPLE_PACK) void setUp(adventure);
  });
}

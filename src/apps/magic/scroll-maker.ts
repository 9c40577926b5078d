import { inSpellOrder, spellCatalogue, spellItemOf, type SpellItem } from "../../actions/magic/originals.ts";
import { isKnown, MOST_ON_A_SCROLL, spellNameOf, writingIds, type Writing } from "../../rules/magic/spell.ts";
import { writtenWith } from "../../rules/magic/writings.ts";
import { refuse, say } from "../../rules/text.ts";
import { propertiesOf } from "../../table/request.ts";
import { words } from "../../table/words.ts";
import { renderHtml } from "../templates.ts";

function grouped(choices: readonly SpellItem[]): { label: string; spells: { uuid: string; name: string }[] }[] {
  const groups = new Map<string, { uuid: string; name: string }[]>();
  for (const { spell } of choices) {
    const label = words(say("HOLMES.Spells.level", { list: say(`HOLMES.Class.${spell.list}`), level: spell.level }));
    const name = spell.lostLore ? words(say("HOLMES.Spells.lostName", { name: spell.name })) : spell.name;
    groups.set(label, [...(groups.get(label) ?? []), { uuid: spell.uuid, name }]);
  }
  return [...groups].map(([label, spells]) => ({ label, spells }));
}

async function write(
  original: SpellItem,
  heldAs: Writing,
  title: string,
  holder: Actor.Implementation | null,
): Promise<void> {
  const beside = [...(holder ? holder.items : game.items)].flatMap((item) => spellItemOf(item)?.spell ?? []);
  if (heldAs === "scroll" && writtenWith(beside, { heldAs, writing: title }).length >= MOST_ON_A_SCROLL) {
    refuse("HOLMES.Refusal.scrollFull", { title, most: MOST_ON_A_SCROLL });
  }
  const spellName = spellNameOf(original.spell);
  const written = { heldAs, spellName, writingTitle: title, writingId: foundry.utils.randomID() };
  const name = words(say(`HOLMES.WritingName.${heldAs}`, { name: spellName }));
  const source = original.source({ ...written, memorised: 0, prepared: null, used: 0 }, name);
  await CONFIG.Item.documentClass.create({ ...source, type: "spell" }, { parent: holder });
}

/** Asks for a spell, the system's or the world's own, and writes it on a scroll, book or wall. */
export async function makeScroll(holder: Actor.Implementation | null): Promise<void> {
  const own = game.items.contents.flatMap((item) => spellItemOf(item) ?? []).filter(({ spell }) => isKnown(spell));
  const choices = [...(await spellCatalogue()), ...own].toSorted((a, b) => inSpellOrder(a.spell, b.spell));
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    classes: ["holmes", "holmes-dialog"],
    window: { title: "HOLMES.Spells.makeScroll" },
    content: await renderHtml("systems/holmes/templates/magic/scroll-maker.hbs", {
      groups: grouped(choices),
      most: MOST_ON_A_SCROLL,
    }),
    buttons: writingIds.map((heldAs) => ({
      action: heldAs,
      label: `HOLMES.HeldAs.${heldAs}`,
      default: heldAs === "scroll",
      callback: (_event: Event, { form }: HTMLButtonElement) => {
        const data = new FormData(form ?? undefined);
        return { heldAs, uuid: data.get("spell"), title: data.get("writingTitle") };
      },
    })),
  });
  const { heldAs, uuid, title } = propertiesOf(answer);
  const original = choices.find(({ spell }) => spell.uuid === uuid);
  const writing = writingIds.find((id) => id === heldAs);
  if (original && writing && typeof title === "string") await write(original, writing, title.trim(), holder);
}

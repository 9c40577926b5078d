import { spellsTab } from "../magic/spells-tab.ts";
import { HolmesActorSheet } from "../sheets/actor-sheet.ts";

/** Foundry remembers it by this name. */
export class HolmesMonsterSheet extends HolmesActorSheet {
  static override PARTS = {
    header: { template: "systems/holmes/templates/sheets/actor-header.hbs" },
    scores: { template: "systems/holmes/templates/sheets/actor-scores.hbs", scrollable: [""] },
    tabs: { template: "systems/holmes/templates/sheets/tabs.hbs" },
    fight: { template: "systems/holmes/templates/sheets/actor-fight.hbs", scrollable: [""] },
    gear: { template: "systems/holmes/templates/sheets/actor-gear.hbs", scrollable: [""] },
    spells: { template: "systems/holmes/templates/sheets/actor-spells.hbs", scrollable: [""] },
    notes: { template: "systems/holmes/templates/sheets/actor-notes.hbs", scrollable: [""] },
  };

  static override TABS = {
    primary: {
      tabs: [{ id: "fight" }, { id: "gear" }, { id: "spells" }, { id: "notes" }],
      initial: "fight",
      labelPrefix: "HOLMES.Tab",
    },
  };

  protected override readonly pages = { spells: spellsTab };
}

import { bool, integer } from "../../data/fields.ts";
import { isWorldNewer } from "../../data/format.ts";
import { currentRules } from "../../data/settings.ts";
import { localizeText } from "../../engine/messages.ts";
import { localize } from "../../platform/index.ts";
import { saveIds, say } from "../../rules/core/index.ts";
import { categories, houseRules, type Category, type HouseRule } from "../../rules/house-rules/catalogue.ts";
import { mapChanceIds, numberFigures } from "../../rules/house-rules/figures.ts";
import { flipSwitch, type Switches } from "../../rules/house-rules/ruleset.ts";
import type { Context, RenderOptions } from "../application.ts";
import { formField, menuField, optionsFor, type FormField, type SelectOption } from "../fields.ts";
import type { Control } from "../inputs.ts";
import { HolmesWindow } from "../window.ts";
import { matchHotbarToRules } from "./hotbar-shelf.ts";
import { choosePreset, currentSwitches, ruleNames, viewPresets } from "./presets.ts";

/** Each setting is written whole, so each change waits to see the one before it. */
const changes = new foundry.utils.Semaphore(1);

/** Returns the fields for the figures that a rule leaves to the referee. */
function figuresOf(rule: string): FormField[] {
  const values: Record<string, unknown> = { ...currentRules().figures };
  const field = (name: string, schema: FormField["field"]): FormField =>
    formField(schema, name, localize(`HOLMES.Figure.${name}`), { value: values[name] });
  const menu = (name: string, options: SelectOption[]): FormField =>
    menuField(options, name, localize(`HOLMES.Figure.${name}`), values[name]);
  return [
    ...(rule === "maps-or-magic" ? [menu("mapChance", optionsFor("mapChance", mapChanceIds))] : []),
    ...Object.entries(numberFigures)
      .filter(([, figure]) => figure.rule === rule)
      .map(([name, { min, max }]) => field(name, integer(min, { min, max }))),
    ...(rule === "throw-sand" ? [menu("sandSave", optionsFor("save", saveIds))] : []),
    ...(rule === "weapon-classes" ? [field("polyhedralDamage", bool(false))] : []),
    ...(rule === "feint" ? [field("feintPenalty", bool(false))] : []),
    ...(rule === "exceptional-value" ? [field("gemsRollOn", bool(false))] : []),
    ...(rule === "finding-hires" ? [field("wartime", bool(false))] : []),
  ];
}

function viewRule({ id, category, categoryIsRuling, needs }: HouseRule, on: boolean): object {
  const categoryName = say(`HOLMES.Category.${category}`);
  return {
    id,
    on,
    name: localize(`HOLMES.Rule.${id}.name`),
    sentence: localize(`HOLMES.Rule.${id}.sentence`),
    ruling: game.i18n.has(`HOLMES.Ruling.${id}`) ? localize(`HOLMES.Ruling.${id}`) : "",
    category: categoryIsRuling ? localizeText(say("HOLMES.HouseRules.ruledCategory", { category: categoryName })) : "",
    needs: needs.length > 0 ? localizeText(say("HOLMES.HouseRules.needs", { rules: ruleNames(needs) })) : "",
    figures: on ? figuresOf(id) : [],
  };
}

function viewSet(category: Category, switches: Switches): object {
  const rules = houseRules.filter((rule) => rule.category === category);
  const on = rules.filter(({ id }) => switches[id]).length;
  return {
    name: localize(`HOLMES.Category.${category}`),
    tally: localizeText(say("HOLMES.HouseRules.tally", { on, all: rules.length })),
    rules: rules.map((rule) => viewRule(rule, switches[rule.id] === true)),
  };
}

async function setFigure(key: string, value: unknown): Promise<void> {
  await game.settings.set("holmes", "ruleFigures", { ...game.settings.get("holmes", "ruleFigures"), [key]: value });
}

async function setSwitch(rule: string, on: boolean): Promise<void> {
  const before = currentSwitches();
  const after = flipSwitch(before, rule, on);
  await game.settings.set("holmes", "houseRules", after);
  const others = Object.keys(after).filter((id) => id !== rule && after[id] !== before[id]);
  if (others.length === 0) return;
  const notice = on ? "HOLMES.HouseRules.alsoOn" : "HOLMES.HouseRules.alsoOff";
  ui.notifications.info(localizeText(say(notice, { rules: ruleNames(others) })));
}

/** Shows a switch for each rule. Every change takes effect at once. */
export class HouseRulesWindow extends HolmesWindow {
  static override DEFAULT_OPTIONS = {
    id: "holmes-house-rules",
    classes: ["holmes-house-rules"],
    position: { width: 720, height: 680 },
    window: { title: "HOLMES.HouseRules.title" },
    actions: { choosePreset: HouseRulesWindow.#choosePreset },
  };

  static override PARTS = {
    rules: { template: "systems/holmes/templates/windows/house-rules.hbs", scrollable: [".holmes-rule-list"] },
  };

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const switches = currentSwitches();
    return {
      ...(await super._prepareContext(options)),
      rootId: "holmes-figure",
      presets: viewPresets(),
      sets: categories.map((category) => viewSet(category, switches)),
    };
  }

  protected override _onEdit(name: string, value: unknown, { dataset }: Control): Promise<void> {
    return changes.add(() => (dataset.rule ? setSwitch(dataset.rule, value === true) : setFigure(name, value)));
  }

  static async #choosePreset(_event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    await changes.add(() => choosePreset(dataset.preset));
  }
}

export function registerHouseRules(): void {
  const type = new foundry.data.fields.ObjectField({ required: true });
  game.settings.register("holmes", "ownRules", { scope: "world", config: false, type, default: {} });
  Hooks.once("ready", () => {
    if (isWorldNewer()) return;
    matchHotbarToRules();
    Hooks.on("holmes.rulesChanged", matchHotbarToRules);
  });
}

import { storedSwitches } from "../../data/settings.ts";
import { localizeText } from "../../engine/messages.ts";
import { formatList, isSameValue, localize } from "../../platform/index.ts";
import { say } from "../../rules/core/index.ts";
import { categories } from "../../rules/house-rules/catalogue.ts";
import { presetAdds } from "../../rules/house-rules/presets.ts";
import { completeSwitches, presetSwitches, type Switches } from "../../rules/house-rules/ruleset.ts";

/** The id of the referee's own switches, which are listed with the presets so that trying a preset loses nothing. */
const OWN = "own";

interface PresetView {
  id: string;
  label: string;
  /** The line that says what the preset turns on. */
  line: string;
  current: boolean;
}

export function currentSwitches(): Switches {
  return completeSwitches(storedSwitches());
}

function isPreset(switches: Switches): boolean {
  return categories.some((last) => isSameValue(presetSwitches(last), switches));
}

/** Returns the switches in play, or if those match a preset, the switches that a preset last replaced. */
function ownSwitches(): Switches | undefined {
  const kept = completeSwitches(game.settings.get("holmes", "ownRules"));
  return [currentSwitches(), kept].find((switches) => !isPreset(switches));
}

function choices(): Map<string, Switches> {
  const own = ownSwitches();
  const presets = new Map<string, Switches>(categories.map((last) => [last, presetSwitches(last)]));
  return own ? presets.set(OWN, own) : presets;
}

export function ruleNames(ids: readonly string[]): string {
  return formatList(ids.map((id) => localize(`HOLMES.Rule.${id}.name`)));
}

function lineOf(id: string, switches: Switches): string {
  const last = categories.find((category) => category === id);
  if (!last)
    return localizeText(say("HOLMES.Preset.Line.own", { count: Object.values(switches).filter(Boolean).length }));
  const { count, examples } = presetAdds(last);
  const key = last === categories[0] ? "HOLMES.Preset.Line.first" : "HOLMES.Preset.Line.adds";
  return localizeText(say(key, { count, rules: ruleNames(examples) }));
}

export function viewPresets(): PresetView[] {
  return [...choices()].map(([id, switches]) => ({
    id,
    label: localize(`HOLMES.Preset.${id}`),
    line: lineOf(id, switches),
    current: isSameValue(switches, currentSwitches()),
  }));
}

export async function choosePreset(id = ""): Promise<void> {
  const [chosen, current] = [choices().get(id), currentSwitches()];
  if (!chosen) return;
  if (!isPreset(current)) await game.settings.set("holmes", "ownRules", current);
  await game.settings.set("holmes", "houseRules", chosen);
}

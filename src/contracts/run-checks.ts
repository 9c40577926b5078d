import { currentRules } from "../data/settings.ts";
import { localize } from "../platform/index.ts";
import type { ContractCheck, Observation } from "./check.ts";
import { chatChecks } from "./checks/chat.ts";
import { combatChecks } from "./checks/combat.ts";
import { dialogChecks } from "./checks/dialogs.ts";
import { documentChecks } from "./checks/documents.ts";
import { effectChecks } from "./checks/effects.ts";
import { lightingChecks } from "./checks/lighting.ts";
import { modelChecks } from "./checks/models.ts";
import { movementChecks } from "./checks/movement.ts";
import { permissionChecks } from "./checks/permissions.ts";
import { tokenChecks } from "./checks/tokens.ts";
import { tourChecks } from "./checks/tours.ts";
import { utilityChecks } from "./checks/utilities.ts";
import { windowChecks } from "./checks/windows.ts";
import { writeChecks } from "./checks/writes.ts";
import { deleteLeftovers, Fixtures } from "./fixtures.ts";
import { needs } from "./needs.ts";
import { playThrough } from "./play/play-through.ts";
import { writeReport, type CheckResult, type Report } from "./report.ts";

export { lendToPlayers } from "./player-fixtures.ts";

const TIMEOUT_MS = 20_000;

export const checks: readonly ContractCheck[] = [
  ...documentChecks,
  ...writeChecks,
  ...modelChecks,
  ...tokenChecks,
  ...movementChecks,
  ...effectChecks,
  ...lightingChecks,
  ...combatChecks,
  ...chatChecks,
  ...windowChecks,
  ...dialogChecks,
  ...tourChecks,
  ...utilityChecks,
  ...permissionChecks,
  ...playThrough,
];

async function withTimeout<Value>(work: Value | Promise<Value>): Promise<Value> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(reject, TIMEOUT_MS, new Error(localize("HOLMES.Contracts.timedOut")));
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

function differences(observed: Observation, expected: Observation): string[] {
  return Object.keys({ ...expected, ...observed }).flatMap((what) => {
    const [wanted, found] = [JSON.stringify(expected[what] ?? null), JSON.stringify(observed[what] ?? null)];
    return wanted === found ? [] : localize("HOLMES.Contracts.differs", { what, wanted, found });
  });
}

/** Returns why a check cannot run here, or `null` if it can. */
function unmetNeed({ needs: wanted = [], rule }: ContractCheck): string | null {
  const lacking = wanted.find((need) => !needs[need]());
  if (lacking) return localize(`HOLMES.Contracts.Need.${lacking}`);
  if (!rule || currentRules().on(rule)) return null;
  return localize("HOLMES.Contracts.Need.rule", { rule: localize(`HOLMES.Rule.${rule}.name`) });
}

export async function runCheck(check: ContractCheck): Promise<CheckResult> {
  const lacking = unmetNeed(check);
  if (lacking) return { check, verdict: "notRun", details: [lacking] };
  const fixtures = new Fixtures();
  const details: string[] = [];
  try {
    details.push(...differences(await withTimeout(check.observe(fixtures)), check.expected));
  } catch (error) {
    details.push(String(error));
  } finally {
    const errors = await withTimeout(fixtures.clear()).catch((error: unknown) => [error]);
    details.push(...errors.map((error) => localize("HOLMES.Contracts.leftOver", { cause: String(error) })));
  }
  return { check, verdict: details.length > 0 ? "fail" : "pass", details };
}

export async function runChecks(): Promise<Report> {
  await deleteLeftovers();
  const results: CheckResult[] = [];
  for (const check of checks) results.push(await runCheck(check));
  return writeReport(results);
}

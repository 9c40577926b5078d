import { localize } from "../platform/i18n.ts";
import type { Check } from "./check.ts";

/** In the order that they are listed in. */
const VERDICTS = ["fail", "notRun", "pass"] as const;
type Verdict = (typeof VERDICTS)[number];

export interface Result {
  check: Check;
  verdict: Verdict;
  details: string[];
}

interface Row {
  id: string;
  verdict: Verdict;
  label: string;
  sentence: string;
  details: string;
  source: string | null;
}

export interface Report {
  summary: string;
  rows: Row[];
  /** For a bug report. It is headed by nothing that names the user or the world. */
  text: string;
}

function rowOf({ check: { id, source }, verdict, details }: Result): Row {
  const label = localize(`HOLMES.Contracts.Verdict.${verdict}`);
  return {
    id,
    source,
    verdict,
    label,
    sentence: localize(`HOLMES.Contracts.Check.${id}`),
    details: details.join("; "),
  };
}

function linesOf({ id, verdict, label, sentence, details, source }: Row): string[] {
  const line = `${id}: ${label}${details && `: ${details}`}`;
  return verdict === "fail"
    ? [line, `  ${sentence}`, `  ${source ?? localize("HOLMES.Contracts.unconfirmed")}`]
    : [line];
}

function heading(): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return localize("HOLMES.Contracts.heading", {
    build: game.version,
    version: game.system.version,
    role: Object.entries(CONST.USER_ROLES).find(([, role]) => role === game.user.role)?.[0] ?? "",
    modules: modules.join(", ") || localize("HOLMES.Contracts.noModules"),
  });
}

export function writeReport(results: readonly Result[]): Report {
  const having = (verdict: Verdict): Result[] => results.filter((result) => result.verdict === verdict);
  const counts = Object.fromEntries(VERDICTS.map((verdict) => [verdict, String(having(verdict).length)]));
  const summary = localize("HOLMES.Contracts.summary", counts);
  const rows = VERDICTS.flatMap(having).map(rowOf);
  return { summary, rows, text: [heading(), summary, "", ...rows.flatMap(linesOf)].join("\n") };
}

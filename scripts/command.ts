import path from "node:path";
import { parseArgs } from "node:util";

export const PROJECT_ROOT = path.dirname(import.meta.dirname);

/** A failure that its message explains in full, so no stack is printed. */
export class Refusal extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

/** Turns a failure into a message and an exit code. */
export async function reportFailure(main: () => Promise<void> | void): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(error instanceof Refusal ? error.message : error);
    process.exitCode = 1;
  }
}

/** Runs a command with its `--name value` options. */
export function runCommand<Name extends string>(
  names: Name[],
  main: (options: Partial<Record<Name, string>>) => Promise<void> | void,
): Promise<void> {
  return reportFailure(() => main(readOptions(names)));
}

/** npm runs scripts in the project's folder, but people type paths from where they stand. */
export function typedPath(text: string): string {
  return path.resolve(process.env.INIT_CWD ?? ".", text);
}

function readOptions<Name extends string>(names: Name[]): Partial<Record<Name, string>> {
  try {
    const { values } = parseArgs({ options: Object.fromEntries(names.map((name) => [name, { type: "string" }])) });
    const blank = names.find((name) => values[name] === "");
    if (blank) throw new Error(`Option '--${blank}' is empty.`);
    const swallowed = names.find((name) => process.env[`npm_config_${name}`] !== undefined && !(name in values));
    if (swallowed) throw new Error(`npm took '--${swallowed}' for an option of its own.`);
    return values as Partial<Record<Name, string>>;
  } catch (error) {
    const usage = names.map((name) => `--${name} VALUE`).join(", ");
    throw new Refusal(`${messageOf(error)}\n${usage ? `Options go after "--": ${usage}` : "There are no options."}`);
  }
}

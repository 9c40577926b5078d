import { ContractChecksWindow } from "./window.ts";

/** Not restricted, because what a player may write can be tried only on a player's client. */
export function registerContractChecks(): void {
  game.settings.registerMenu("holmes", "contractChecks", {
    name: "HOLMES.Contracts.title",
    label: "HOLMES.Contracts.open",
    hint: "HOLMES.Contracts.hint",
    icon: "fa-solid fa-list-check",
    type: ContractChecksWindow,
    restricted: false,
  });
}

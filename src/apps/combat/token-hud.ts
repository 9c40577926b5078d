import { report } from "../../engine/messages.ts";
import { snapshotGame } from "../../engine/snapshots/game-state.ts";
import { bindTokenHud, closestTo, localize, type TokenObject } from "../../platform/index.ts";
import { fightOf, refuse, type Creature, type GameState, type Point } from "../../rules/core/index.ts";
import { onGameChange } from "../game-changes.ts";
import { pressRoll } from "../rolls.ts";
import { viewReady } from "../sheets/actor-items.ts";
import { onPress, renderHtml } from "../templates.ts";
import { placePanel, watchRoom } from "./hud-placement.ts";
import { buttonsOf } from "./manoeuvres.ts";

function isFighting({ uuid, statuses }: Creature, state: GameState): boolean {
  const isEngaged = ["close-quarters", "prone", "disarmed"].some((status) => statuses.has(status));
  return isEngaged || game.user.targets.size > 0 || fightOf(state, uuid) !== undefined;
}

/** The system's buttons beside Foundry's token HUD. One panel lasts through the HUD's renderings for one token. */
class HudPanel {
  readonly token: TokenObject;
  readonly #element = Object.assign(document.createElement("div"), { className: "holmes holmes-hud" });
  /** The groups that the user has folded or unfolded. */
  readonly #chosen = new Map<string, boolean>();
  #html = "";
  /** The id of the control that has the keyboard's focus, which a redrawing takes away. */
  #focused = "";
  /** The panel's place on the screen. It stays there while it can, so that buttons do not slip from the pointer. */
  #spot: Point | undefined;
  #room: ResizeObserver | undefined;

  constructor(token: TokenObject) {
    this.token = token;
    const element = this.#element;
    element.addEventListener("focusin", () => (this.#focused = document.activeElement?.id ?? ""));
    element.addEventListener("focusout", ({ target }) => {
      queueMicrotask(() => {
        if (closestTo(target, "[id]")?.isConnected && !element.matches(":focus-within")) this.#focused = "";
      });
    });
    // Foundry ignores its own keys, Escape among them, while a button has the focus.
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void canvas.tokens?.hud.close();
    });
  }

  attachTo(hud: HTMLElement): void {
    hud.append(this.#element);
    this.#room?.disconnect();
    this.#room = watchRoom(this.#element, () => this.follow(this.#spot));
    this.#restoreFocus();
    this.draw().catch(report);
  }

  remove(): void {
    this.#room?.disconnect();
    this.#element.remove();
  }

  /** Places the panel on the next frame, because Foundry may move and scale its HUD after calling a hook. */
  follow(from?: Point): void {
    requestAnimationFrame(() => this.#place(from));
  }

  async focus(): Promise<void> {
    await this.draw();
    this.#element.querySelector<HTMLElement>("button, summary")?.focus({ preventScroll: true });
  }

  async draw(): Promise<void> {
    const [element, { actor, uuid }] = [this.#element, this.token.document];
    if (!element.isConnected) return;
    const state = snapshotGame();
    const creature = state.find(uuid);
    if (!actor || !creature) return;
    const html = await renderHtml("systems/holmes/templates/combat/hud.hbs", this.#view(actor, creature, state));
    // Redrawing the same buttons could swallow a click that is under way.
    if (html !== this.#html) {
      this.#html = html;
      element.innerHTML = html;
      for (const group of element.querySelectorAll("details")) {
        group.firstElementChild?.addEventListener("click", () =>
          this.#chosen.set(group.dataset.group ?? "", !group.open),
        );
      }
      onPress(element, "[data-roll]", (button) => pressRoll(button, uuid));
      this.#restoreFocus();
    }
    this.#place(this.#spot);
  }

  #view(actor: Actor.Implementation, creature: Creature, state: GameState): object {
    const { lead, attacks, spells } = viewReady(actor, creature, state);
    const { fighting, exploring } = buttonsOf(creature, state);
    const fights = isFighting(creature, state);
    const groups = [
      { id: "spells", label: localize("HOLMES.Tab.spells"), rolls: spells.map(({ roll }) => roll), suits: fights },
      { id: "fighting", label: localize("HOLMES.Hud.fighting"), rolls: fighting, suits: fights },
      { id: "exploring", label: localize("HOLMES.Hud.exploring"), rolls: exploring, suits: !fights },
    ].map((group) => ({ ...group, open: this.#chosen.get(group.id) ?? group.suits }));
    return { rootId: "holmes-hud", lead, attacks, groups };
  }

  #place(from: Point | undefined): void {
    if (this.#element.isConnected && this.#html) this.#spot = placePanel(this.#element, this.token, from);
  }

  #restoreFocus(): void {
    if (!this.#focused) return;
    // A button may go with its use, as the last casting of a spell does.
    const control = document.getElementById(this.#focused) ?? this.#element.querySelector("summary");
    control?.focus({ preventScroll: true });
  }
}

let panel: HudPanel | undefined;

/** Opens the selected token's HUD with the focus on its first button. Foundry opens it only for a right click. */
export async function openTokenHud(): Promise<void> {
  await bindTokenHud(canvas.tokens?.controlled[0] ?? refuse("HOLMES.Key.noToken"));
  await panel?.focus();
}

export function extendTokenHud(): void {
  Hooks.on("renderTokenHUD", ({ object: token }, html, _context, { isFirstRender }) => {
    if (isFirstRender || panel?.token !== token) {
      panel?.remove();
      panel = token.actor?.statistics ? new HudPanel(token) : undefined;
    }
    panel?.attachTo(html);
  });
  Hooks.on("canvasPan", () => panel?.follow());
  onGameChange(() => void panel?.draw().catch(report));
}

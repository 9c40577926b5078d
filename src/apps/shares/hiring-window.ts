import { actions } from "../../actions/index.ts";
import type { ActionOptions } from "../../actions/perform.ts";
import { selectedActors, uuidOf, type Who } from "../../actions/selection.ts";
import { checkSupply, readPay, readWantedHire } from "../../actions/shares/recruits.ts";
import { bool, integer, text } from "../../data/fields.ts";
import { currentRules } from "../../data/settings.ts";
import { requireRule } from "../../engine/action.ts";
import type { Call } from "../../engine/call.ts";
import { priceFactor } from "../../engine/lookups/boomtown.ts";
import { followersOf, memberUuids } from "../../engine/lookups/party.ts";
import { localizeRefusal, localizeText } from "../../engine/messages.ts";
import { snapshotGame } from "../../engine/snapshots/game-state.ts";
import { actorAt, localize } from "../../platform/index.ts";
import { ref, refuse, say, type Creature, type GameState, type Text } from "../../rules/core/index.ts";
import { callingsInPlay, type CallingId } from "../../rules/creation/callings.ts";
import { HIGHEST_STARTING_LEVEL } from "../../rules/creation/draft.ts";
import { livingOf } from "../../rules/expedition/expedition.ts";
import { isUnemployed, newServiceTo } from "../../rules/hirelings/hiring.ts";
import { feeMultiple, hireRateIds, mayBeRefused, USUAL_PAY } from "../../rules/hirelings/rates.ts";
import { advanceFee, followerCapacity } from "../../rules/hirelings/service.ts";
import { spendableCopper } from "../../rules/money/coins.ts";
import { moneyText } from "../../rules/money/text.ts";
import { formField, menuField, type SelectOption } from "../fields.ts";
import { signed } from "../format.ts";
import { offerParts, OfferWindow } from "../offer-window.ts";

function ownCharacters(state: GameState): Creature[] {
  const owned = game.actors.filter(({ type, isOwner }) => type === "character" && isOwner);
  return livingOf(owned.flatMap(({ uuid }) => state.find(uuid) ?? []));
}

function employers(state: GameState): Creature[] {
  return ownCharacters(state).filter(({ service }) => !service.as);
}

/** Returns the characters who can be hired. A player's own character is not among them. */
function forHire(state: GameState): Creature[] {
  return ownCharacters(state).filter((each) => isUnemployed(each, state) && (each.refereeRun || each.service.as));
}

function newlyRolled(id: CallingId): SelectOption {
  return { value: id, label: localizeText(say("HOLMES.Hiring.rolled", { calling: say(`HOLMES.Calling.${id}.name`) })) };
}

/** Hires a man-at-arms, a newly rolled adventurer, or someone who is already in the world. */
export class HiringWindow extends OfferWindow<{ party?: Who; employer?: Who }> {
  static override DEFAULT_OPTIONS = {
    id: "holmes-hiring",
    classes: ["holmes-hiring"],
    position: { width: 500 },
    window: { title: "HOLMES.Action.hire.name", resizable: false },
  };

  static override PARTS = offerParts("systems/holmes/templates/shares/hiring.hbs");

  protected readonly action = "hire";

  /** With none named, the employer is the selected character, the user's own, or the party's first. */
  protected override _preOpen(request: { party?: Who; employer?: Who } = {}): void {
    const state = snapshotGame();
    requireRule(actions.hire, state);
    const party = request.party ? actorAt(uuidOf(request.party)) : null;
    const able = employers(state).map(({ actor }) => actor);
    const likely = [...(request.employer ? [uuidOf(request.employer)] : []), ...selectedActors()];
    const employer = [...likely, ...(party ? memberUuids(party) : []), ...able]
      .map((uuid) => actorAt(uuid)?.uuid ?? "")
      .find((uuid) => able.includes(uuid));
    if (!employer) refuse("HOLMES.Hiring.Refusal.noEmployer");
    this.choices = { employer, party: party?.uuid, hire: "man-at-arms", level: 1, name: "", ...USUAL_PAY };
  }

  /** Whether the chosen hire is a calling to be rolled, and not an actor's UUID. */
  get #isNew(): boolean {
    return !String(this.choices.hire).startsWith("Actor.");
  }

  protected actionOptions(): ActionOptions {
    const { employer, party, hire, level, name, rate, shield } = this.choices;
    const wanted = this.#isNew ? { calling: hire, level, name } : { who: hire };
    return { actors: String(employer), party, ...wanted, ...(currentRules().on("hire-rates") && { rate, shield }) };
  }

  protected viewTerms(): object {
    const { choices } = this;
    const state = snapshotGame();
    const label = (name: "employer" | "hire" | "level" | "name" | "rate" | "shield"): string =>
      localize(`HOLMES.Hiring.Field.${name}`);
    const named = ({ actor, name }: Creature): SelectOption => ({ value: actor, label: name });
    const name = formField(text(), "name", label("name"), {
      value: choices.name,
      placeholder: localize("HOLMES.Hiring.anyName"),
    });
    const level = formField(integer(1, { min: 1, max: HIGHEST_STARTING_LEVEL }), "level", label("level"), {
      value: choices.level,
    });
    const hires = [
      { value: "man-at-arms", label: localize("HOLMES.Hiring.manAtArms") },
      ...callingsInPlay(state.rules).map(newlyRolled),
      ...forHire(state).map(named),
    ];
    const rates = hireRateIds.map((id) => ({ value: id, label: localize(`HOLMES.Hiring.RateChoice.${id}`) }));
    const pay = [
      menuField(rates, "rate", label("rate"), choices.rate),
      formField(bool(false), "shield", label("shield"), { value: choices.shield }),
    ];
    return {
      fields: [
        menuField(employers(state).map(named), "employer", label("employer"), choices.employer),
        menuField(hires, "hire", label("hire"), choices.hire),
        ...(this.#isNew ? [name] : []),
        ...(this.#isNew && choices.hire !== "man-at-arms" ? [level] : []),
        ...(state.rules.on("hire-rates") ? pay : []),
      ],
      hint: localize("HOLMES.Hiring.hint"),
      confirm: localize("HOLMES.Hiring.confirm"),
    };
  }

  protected viewPreview(call: Call): object {
    const [employer, factor] = [call.actor(), priceFactor(call.actor())];
    const [wanted, pay, { rules }] = [readWantedHire(call), readPay(call), call.state];
    const fee = advanceFee(wanted, factor * feeMultiple(pay, rules));
    const [has, who] = [spendableCopper(employer), ref(employer)];
    const { count, most } = followerCapacity(employer, followersOf(employer, call.state));
    const figures: [Text, Text | string][] = [
      [say(factor > 1 ? "HOLMES.Hiring.feeTimes" : "HOLMES.Hiring.fee", { factor }), moneyText(fee)],
      [say("HOLMES.Hiring.purse"), moneyText(has)],
      [say("HOLMES.Hiring.retinue"), say("HOLMES.Hiring.outOf", { count, most })],
      [say("HOLMES.Hiring.loyalty"), signed(newServiceTo(employer, pay).loyalty)],
    ];
    const warnings = [
      ...(fee > has ? [say("HOLMES.Hiring.short", { who, short: moneyText(fee - has) })] : []),
      ...(count >= most ? [say("HOLMES.Hiring.tooMany", { who, most })] : []),
      ...(checkSupply(wanted, call).objections ?? []),
      ...(mayBeRefused(pay, rules) ? [say("HOLMES.Hiring.mayRefuse")] : []),
    ];
    return {
      figures: figures.map(([label, value]) => ({
        label: localizeText(label),
        value: typeof value === "string" ? value : localizeText(value),
      })),
      warnings: warnings.map((text) => (game.user.isGM ? localizeText(text) : localizeRefusal(text))),
    };
  }
}

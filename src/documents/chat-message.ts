import { drawCard } from "../apps/cards/card.ts";
import { drawWelcome } from "../apps/cards/welcome.ts";
import { CardData } from "../data/card.ts";

export class HolmesChatMessage<out SubType extends ChatMessage.SubType = ChatMessage.SubType> extends foundry.documents
  .ChatMessage<SubType> {
  /** The message's card data, or `null` for an ordinary message. */
  get card(): CardData | null {
    const system: unknown = this.system;
    return system instanceof CardData ? system : null;
  }

  /** The card, if this user may read it. Foundry shows a blind message to its own author when it has no dice. */
  get readableCard(): CardData | null {
    return this.isContentVisible && (!this.blind || game.user.isGM) ? this.card : null;
  }

  /** The user who posted the message and may edit it. For a card, that user's client wrote the results. */
  get writer(): User.Implementation | null {
    return game.users.get(this._source.author ?? "") ?? null;
  }

  /**
   * Makes a card's `author` the user who asked, because Dice Stats credits a roll to `author` and Automated Animations
   * plays from that user's targets. The stored author stays the referee, because Foundry lets an author edit a message.
   */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const asker = (): User.Implementation | undefined =>
      this.writer?.isGM ? game.users.get(this.card?.asker ?? "") : undefined;
    if (this.card)
      Object.defineProperty(this, "author", {
        get: () => asker() ?? this.writer,
        set: () => {},
        configurable: true,
      });
  }

  override get isAuthor(): boolean {
    return this.writer === game.user;
  }

  /** Denies the asker the ownership that Foundry would give a card's `author`. */
  override getUserLevel(user: User.Implementation = game.user): CONST.DOCUMENT_OWNERSHIP_LEVELS {
    const isOnlyAsker = this.author === user && this.writer !== user && !user.isGM;
    return isOnlyAsker ? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE : super.getUserLevel(user);
  }

  /** Draws the card for this viewer. A user who may not read a private roll keeps Foundry's placeholder. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (content && game.user.isGM && this.author?.isGM && this.getFlag("holmes", "welcome")) {
      await drawWelcome(content);
    }
    const card = this.readableCard;
    if (!card || !content) return html;
    try {
      await drawCard(this, card, content);
    } catch (error) {
      // A damaged card keeps its plain title, so that the rest of the chat log still renders.
      console.error("Holmes |", this.uuid, error);
    }
    return html;
  }
}

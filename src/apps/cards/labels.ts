// A description says which of its figures are rulings or unconfirmed. That is for its sheet, and not for a card.

/** The opening of a sentence that goes on to give the rule itself, which a card keeps. */
const RULING_THAT = /It\s+is\s+(?:this\s+system's|a)\s+ruling\s+that\s+(\S)/g;

/** The compendium's labels, which leave alone a user's own "ruling council". */
const LABEL = /\bthis\s+system's\s+ruling\b|\b(?:is|are)\s+(?:unconfirmed|a\s+ruling(?=\.))/;

/** Returns a description's HTML without the sentences that only say where its figures come from. */
export function withoutSourceLabels(html: string): string {
  return html
    .replace(RULING_THAT, (_opening, letter: string) => letter.toUpperCase())
    .replace(/<[^<>]*>|[^.<>]+\.?/g, (piece) => (!piece.startsWith("<") && LABEL.test(piece) ? "" : piece))
    .replace(/<p>\s*<\/p>/g, "");
}

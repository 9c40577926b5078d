/** Returns Foundry's HTML for a content link, or "" for text that is no UUID, since a player can store anything. */
export async function linkTo(uuid: string): Promise<string> {
  if (!/^[\w.-]+$/.test(uuid)) return "";
  const link = await foundry.applications.ux.TextEditor.implementation.enrichHTML(`@UUID[${uuid}]`);
  // Foundry's link has no address, so Tab would pass it by.
  return link.replace("<a ", '<a tabindex="0" role="link" ');
}

type Sheeted = Actor.Implementation | Item.Implementation | ActiveEffect.Implementation;

/** Opens a document's sheet. A module may have given the document a sheet of the older kind. */
export async function openSheet(document: Sheeted | null | undefined): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
  else sheet?.render(true);
}

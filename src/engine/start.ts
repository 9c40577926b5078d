import { reviewPending, withdrawAbandoned } from "./requests/pending.ts";
import { readRequest } from "./requests/request.ts";
import { noteAnswers, serve } from "./requests/serve.ts";
import { listenForUpkeep, upkeepOnTakingOver } from "./upkeep/triggers.ts";
import { joinAsReferee } from "./writer/lease.ts";
import { finishOpenTransactions, submit } from "./writer/queue.ts";

function listenForRequests(): void {
  Hooks.on("updateUser", (user, changes, _options, userId) => {
    noteAnswers();
    reviewPending();
    if (!game.user.isGM) return;
    const sent = readRequest(foundry.utils.getProperty(changes, "flags.holmes.request"));
    // Who asked is Foundry's word, and the request must be on that user's own document.
    if (sent && user.id === userId) submit(serve(sent.request, user, sent.sentAt));
    // Another referee's transaction is left open if their tab freezes, or wakes after a taking over.
    const isRecorded = Boolean(foundry.utils.getProperty(changes, "flags.holmes.journal"));
    if (isRecorded && user.isGM) submit(finishOpenTransactions);
  });
  Hooks.on("userConnected", reviewPending);
  Hooks.on("createChatMessage", reviewPending);
}

/** Starts the engine on this client: it finishes what was interrupted, and from then on hears requests and events. */
export async function startEngine(): Promise<void> {
  // Upkeep listens first, or on a taking over it would wait behind this referee's own requests.
  listenForUpkeep();
  listenForRequests();
  await withdrawAbandoned();
  if (game.user.isGM) await joinAsReferee();
  submit(game.user.isGM ? upkeepOnTakingOver() : finishOpenTransactions);
}

interface ChatLog {
  updateMessage(message: ChatMessage.Implementation): Promise<void>;
}

export function redrawMessage(message: ChatMessage.Implementation): Promise<void> {
  // The Foundry types leave the chat log's documented methods out.
  const log: object = ui.chat;
  return (log as ChatLog).updateMessage(message);
}

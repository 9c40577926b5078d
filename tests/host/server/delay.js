/** Returns a socket whose round trip takes `delayMs` longer. Timers of one length keep their order, and so do messages. */
export function delayed(socket, delayMs) {
  const late =
    (work) =>
    (...args) =>
      void setTimeout(work, delayMs / 2, ...args);
  return {
    on: (event, listener) => socket.on(event, late(listener)),
    send: late((text) => socket.send(text)),
    close: late(() => socket.close()),
  };
}

/** Runs in a page. Sends a request as the system does, past every check on the asker's side, and resolves to its answer. */
export function send({ id = foundry.utils.randomID(), ...request }) {
  return new Promise((resolve, reject) => {
    const hook = Hooks.on("updateUser", (user) => {
      const answers = user.getFlag("holmes", "answers");
      if (!answers?.includes(id)) return;
      const answer = JSON.parse(answers).find((each) => each.request === id);
      if (!answer) return;
      Hooks.off("updateUser", hook);
      resolve(answer);
    });
    const whole = { id, actors: [], targets: [], options: {}, mode: "public", ...request };
    game.user.setFlag("holmes", "request", JSON.stringify(whole)).catch(reject);
  });
}

import { Database } from "./database.js";

/** A client is one tab's link to the world, with the faults that a test can give it. */
class Client {
  dropping = null;
  holding = null;
  /** The count of messages sent to this client. */
  sent = 0;
  /** The messages that wait to go as one, while a batch is being made. */
  #gathered = null;

  constructor(socket, userId, tab) {
    Object.assign(this, { socket, userId, tab });
  }

  send(message) {
    const text = typeof message === "string" ? message : JSON.stringify(message);
    if (this.#gathered) return void this.#gathered.push(text);
    this.sent += 1;
    this.socket.send(text);
  }

  gather() {
    this.#gathered = [];
  }

  sendGathered() {
    const texts = this.#gathered ?? [];
    this.#gathered = null;
    if (texts.length > 0) this.send(`{"kind":"several","messages":[${texts.join()}]}`);
  }

  dropAfterWrites(count) {
    return new Promise((resolve) => (this.dropping = { left: count, resolve }));
  }

  holdWrites(count) {
    const holding = (this.holding = { left: count, queue: [] });
    const held = new Promise((resolve) => (holding.resolve = resolve));
    const release = () => {
      this.holding = null;
      for (const resume of holding.queue.splice(0)) resume();
    };
    return { held, release };
  }
}

/** The hub carries JSON between the clients and the database, in one order. */
export class Hub {
  clients = new Set();
  writes = [];
  /** Each watcher is called with every operation, in the world's order. */
  watchers = new Set();
  /** The count of broadcasts and refusals, which tells a caller whether anything has happened since it last looked. */
  sequence = 0;
  /** The ids of documents that a client may load without cleaning them. A write to one, or within it, takes it off. */
  clean = new Set();
  #writer = null;

  constructor({ manifest, packs }, release) {
    Object.assign(this, { manifest, packs, release });
    const stamp = { coreVersion: release.version, systemId: manifest.id, systemVersion: manifest.version };
    this.database = new Database(stamp, (operation) => this.#announce(operation));
  }

  /** Returns a copy of the world's documents and its own compendiums, as `restore` takes them. */
  save() {
    return structuredClone({ world: this.database.world, packs: this.database.packs });
  }

  restore(saved) {
    const { world, packs } = structuredClone(saved);
    Object.assign(this.database.world, world);
    this.database.packs = packs;
    this.packs = [...this.packs, ...packs];
  }

  get activeUserIds() {
    return [...new Set([...this.clients].map((client) => client.userId))];
  }

  connect(socket, userId, tab) {
    const client = new Client(socket, userId, tab);
    const alreadyActive = this.activeUserIds.includes(userId);
    this.clients.add(client);
    socket.on("message", (text) => this.#receive(client, JSON.parse(text)));
    socket.on("close", () => this.disconnect(client));
    socket.on("error", () => this.disconnect(client));
    const packs = this.packs.map(({ metadata, folders, documents }) => ({
      metadata,
      folders,
      index: documents.map(({ _id, name, img, type, folder, sort }) => ({ _id, name, img, type, folder, sort })),
    }));
    const { world } = this.database;
    client.send({ kind: "welcome", world, active: this.activeUserIds, packs, clean: [...this.clean] });
    if (!alreadyActive) this.#broadcast({ kind: "presence", userId, active: true }, client);
  }

  disconnect(client) {
    if (!this.clients.delete(client)) return;
    client.sendGathered();
    client.socket.close();
    const { userId } = client;
    if (!this.activeUserIds.includes(userId)) this.#broadcast({ kind: "presence", userId, active: false });
  }

  #broadcast(message, except) {
    this.sequence += 1;
    const text = JSON.stringify(message);
    for (const client of this.clients) if (client !== except) client.send(text);
  }

  #announce(operation) {
    const { userId, documentName, action, parentUuid, entries } = operation;
    const ids = entries.map((entry) => entry._id);
    this.writes.push({ userId, documentName, action, parentUuid, ids });
    for (const id of parentUuid?.split(".") ?? ids) this.clean.delete(id);
    for (const watcher of this.watchers) watcher(operation);
    const { client, id, operation: asked } = this.#writer;
    this.#broadcast({ kind: "operation", operation }, client);
    if (client.dropping?.left === 0) return;
    client.send({ kind: "operation", operation, id: entries === asked.entries ? id : undefined });
  }

  #receive(client, { kind, id, ...body }) {
    if (!this.clients.has(client)) return;
    if (kind === "write") return this.#write(client, id, [body.operation]);
    if (kind === "batch") return this.#batch(client, id, body.operations);
    if (kind === "relay") this.#broadcast({ kind, ...body, userId: client.userId }, client);
    client.send({ kind: "reply", id, result: this.packs.find(({ metadata }) => metadata.id === body.pack)?.documents });
  }

  /**
   * A batch is one request with one answer, so its sender hears its operations with no delay between them:
   * https://foundryvtt.com/api/functions/foundry.documents.modifyBatch.html
   */
  #batch(client, id, operations) {
    client.gather();
    this.#write(client, id, operations, { isBatch: true });
    client.sendGathered();
  }

  /**
   * A batch is checked whole and then made one operation at a time, so a fault can still stop it halfway:
   * https://github.com/foundryvtt/foundryvtt/issues/14174
   */
  #write(client, id, operations, { isBatch = false, isChecked = false } = {}) {
    const [operation, ...rest] = operations;
    const { holding, dropping } = client;
    if (!this.clients.has(client)) return;
    if (dropping?.left === 0) return this.#drop(client);
    if (holding && holding.left-- <= 0) {
      holding.queue.push(() => this.#write(client, id, operations, { isBatch, isChecked }));
      client.send({ kind: "held", id });
      return holding.resolve();
    }
    let apply;
    try {
      apply = this.database.prepare(operation, client.userId);
      if (!isChecked) for (const later of rest) this.database.prepare(later, client.userId);
    } catch (error) {
      this.sequence += 1;
      return client.send({ kind: "reply", id, error: error.message });
    }
    if (dropping) dropping.left -= 1;
    this.#writer = { client, id: isBatch ? undefined : id, operation };
    apply();
    if (dropping?.left === 0) this.#drop(client);
    else if (rest.length > 0) this.#write(client, id, rest, { isBatch, isChecked: true });
    else if (isBatch) client.send({ kind: "reply", id });
  }

  #drop(client) {
    this.disconnect(client);
    client.dropping.resolve();
  }
}

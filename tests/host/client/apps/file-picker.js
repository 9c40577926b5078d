import { ApplicationV2 } from "./application.js";

/** Only the static upload is modelled. A refused upload resolves to false. */
export class FilePicker extends ApplicationV2 {
  static get implementation() {
    return this;
  }

  static async upload(source, folder, file, _body, { notify = true } = {}) {
    if (source !== "data" || !(file instanceof File)) throw new Error("Upload a File to the source 'data'.");
    if (!game.user.can("FILES_UPLOAD")) return false;
    const path = `${folder}/${file.name}`;
    const { ok } = await fetch(`/${path}`, { method: "PUT", body: file });
    if (ok && notify) ui.notifications.info(`${file.name} saved to ${path}`);
    return ok && { status: "success", path };
  }
}

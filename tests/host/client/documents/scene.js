import { Rectangle } from "../board/geometry.js";
import { createGrid } from "../board/grids.js";
import { session } from "../core/session.js";
import { ClientDocument } from "./client-document.js";

export class Scene extends ClientDocument {
  static documentName = "Scene";

  _initializeSource(data) {
    return super._initializeSource({ ...data, grid: { ...session.manifest.grid, ...data.grid } });
  }

  _initialize() {
    this._darknessBefore = this.environment?.darknessLevel;
    super._initialize();
  }

  /** A transition writes on the scene's own `environment`: foundryvtt/foundryvtt#11520. Here it is one step, at its end. */
  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if (!options.animateDarkness || !this.isView) return;
    this.environment.darknessLevel = this._darknessBefore;
    setTimeout(() => {
      this.environment.darknessLevel = this._source.environment.darknessLevel;
      canvas._relight();
    }, options.animateDarkness);
  }

  prepareBaseData() {
    this.grid = createGrid({ ...this._source.grid, diagonals: session.manifest.grid?.diagonals ?? 0 });
    const { size, sizeX, sizeY, distance, units } = this.grid;
    const sceneX = Math.ceil((this.padding * this.width) / sizeX) * sizeX;
    const sceneY = Math.ceil((this.padding * this.height) / sizeY) * sizeY;
    const [width, height] = [this.width + 2 * sceneX, this.height + 2 * sceneY];
    this.dimensions = {
      ...{ width, height, size, distance, units, distancePixels: size / distance },
      ...{ sceneX, sceneY, sceneWidth: this.width, sceneHeight: this.height },
      rect: new Rectangle(0, 0, width, height),
      sceneRect: new Rectangle(sceneX, sceneY, this.width, this.height),
    };
  }

  get isView() {
    return canvas.scene === this;
  }

  async view() {
    if (canvas.loading) ui.notifications.warn("You cannot switch scenes until the current one has loaded.");
    else canvas._view(this);
    return this;
  }

  async activate() {
    return this.active ? this : this.update({ active: true });
  }

  async _preCreate(data, options, user) {
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }
}

export class WallDocument extends ClientDocument {
  static documentName = "Wall";

  get isDoor() {
    return this.door > 0;
  }
  get isOpen() {
    return this.ds === 1;
  }
}

export class AmbientLightDocument extends ClientDocument {
  static documentName = "AmbientLight";
}

export class DrawingDocument extends ClientDocument {
  static documentName = "Drawing";
}

export class NoteDocument extends ClientDocument {
  static documentName = "Note";
}

import * as c from "./core-fields.js";
import { fields as f } from "./index.js";
import { region } from "./region-schemas.js";

export const DEFAULT_PORTRAIT = "icons/svg/mystery-man.svg";
export const DEFAULT_LEVEL = "defaultLevel0000";
const DISPLAY_MODES = [0, 10, 20, 30, 40, 50];
const SENSES = [20, 0, 10, 30, 40];

const lightFields = () => ({
  negative: c.bool(),
  priority: c.integer(0),
  alpha: c.fraction(0.5),
  angle: c.number(360),
  bright: c.number(0, { min: 0 }),
  dim: c.number(0, { min: 0 }),
  color: c.color(),
  coloration: c.integer(1),
  attenuation: c.fraction(0.5),
  luminosity: c.number(0.5),
  saturation: c.number(0),
  contrast: c.number(0),
  shadows: c.number(0),
  animation: c.group({ type: c.maybeText(), speed: c.integer(5), intensity: c.integer(5), reverse: c.bool() }),
  darkness: c.group({ min: c.fraction(0), max: c.fraction(1) }),
});

const light = () => c.group(lightFields());
const detection = () => ({ enabled: c.bool(true), range: c.number(null, { min: 0 }) });

const appearance = (generation) => ({
  name: c.text(),
  displayName: c.code(DISPLAY_MODES),
  actorLink: c.bool(),
  width: c.number(1, { positive: true }),
  height: c.number(1, { positive: true }),
  ...(generation >= 14 && { depth: c.number(1) }),
  texture: c.texture({ src: DEFAULT_PORTRAIT, anchor: 0.5, fit: "contain", alphaThreshold: 0.75 }),
  lockRotation: c.bool(),
  rotation: c.number(0),
  alpha: c.fraction(1),
  disposition: c.code([-1, -2, 0, 1]),
  displayBars: c.code(DISPLAY_MODES),
  bar1: c.group({ attribute: c.maybeText() }),
  bar2: c.group({ attribute: c.maybeText() }),
  light: light(),
  sight: c.group({
    enabled: c.bool(),
    range: c.number(0, { nullable: true, min: 0 }),
    angle: c.number(360),
    visionMode: c.text("basic"),
    color: c.color(),
    attenuation: c.fraction(0.1),
    brightness: c.number(0),
    saturation: c.number(0),
    contrast: c.number(0),
  }),
  detectionModes:
    generation >= 14 ? new f.TypedObjectField(c.group(detection())) : c.list(c.group({ id: c.text(), ...detection() })),
  occludable: c.group({ radius: c.number(0) }),
  ring: c.group({
    enabled: c.bool(),
    colors: c.group({ ring: c.color(), background: c.color() }),
    effects: c.integer(1),
    subject: c.group({ scale: c.number(1), texture: c.image() }),
  }),
  turnMarker: c.group({ mode: c.code([1, 0, 2]), animation: c.maybeText(), src: c.image(), disposition: c.bool() }),
  movementAction: c.maybeText(),
  flags: c.object(),
});

export const prototypeToken = (generation) => ({
  ...appearance(generation),
  randomImg: c.bool(),
  appendNumber: c.bool(),
  prependAdjective: c.bool(),
});

/** What an unlinked token's actor has that its base actor does not. Its items may be tombstones. */
const delta = (generation) =>
  c.group(
    {
      ...c.base(),
      name: c.maybeText(),
      type: c.maybeText(),
      img: c.image(),
      system: c.object(),
      items: c.list(),
      effects: c.list(),
      ownership: new f.ObjectField({ nullable: true, initial: null }),
    },
    generation >= 14 ? { nullable: true, initial: null } : {},
  );

export const token = (generation) => ({
  _id: c.id(),
  ...appearance(generation),
  actorId: c.id(),
  delta: delta(generation),
  x: c.integer(0),
  y: c.integer(0),
  elevation: c.number(0),
  ...(generation >= 14 && { level: c.text(DEFAULT_LEVEL) }),
  shape: c.code([4, 0, 1, 2, 3, 5]),
  sort: c.integer(0),
  locked: c.bool(),
  hidden: c.bool(),
  _movementHistory: c.list(),
  _regions: c.list(c.id()),
});

export const wall = (generation) => ({
  ...c.base(),
  c: new f.ArrayField(c.integer(undefined), { min: 4, max: 4 }),
  ...(generation >= 14 && { levels: new f.SetField(c.text()) }),
  light: c.code(SENSES),
  move: c.code([20, 0]),
  sight: c.code(SENSES),
  sound: c.code(SENSES),
  dir: c.code([0, 1, 2]),
  door: c.code([0, 1, 2]),
  ds: c.code([0, 1, 2]),
  doorSound: new f.StringField(),
  threshold: c.group({ light: c.number(null), sight: c.number(null), sound: c.number(null), attenuation: c.bool() }),
  animation: new f.ObjectField({ nullable: true, initial: null }),
});

export const ambientLight = (generation) => ({
  ...c.base(),
  ...(generation >= 14 && { name: c.text(), levels: new f.SetField(c.text()), locked: c.bool() }),
  x: c.integer(0),
  y: c.integer(0),
  elevation: c.number(0),
  rotation: c.number(0),
  walls: c.bool(true),
  vision: c.bool(),
  config: light(),
  hidden: c.bool(),
});

/** A drawing has only the fields that a line of text needs. */
export const drawing = (generation) => ({
  ...c.base(),
  ...(generation >= 14 && { levels: new f.SetField(c.text()) }),
  author: c.foreign("User"),
  shape: c.group({ type: c.oneOf(["r", "c", "e", "p"]), width: c.number(null), height: c.number(null) }),
  x: c.number(0),
  y: c.number(0),
  elevation: c.number(0),
  strokeWidth: c.integer(8, { min: 0 }),
  text: c.text(),
  fontSize: c.integer(48, { min: 8, max: 256 }),
  textColor: c.color("#ffffff"),
  hidden: c.bool(),
  interface: c.bool(),
});

/** A map note has only the fields that tie a label and a place to a page. */
export const note = (generation) => ({
  ...c.base(),
  ...(generation >= 14 && { levels: new f.SetField(c.text()) }),
  entryId: c.id(),
  pageId: c.id(),
  x: c.number(0),
  y: c.number(0),
  elevation: c.number(0),
  iconSize: c.integer(40),
  text: c.text(),
});

const globalLight = () => {
  const { negative, priority, angle, dim, attenuation, animation, ...shared } = lightFields();
  return c.group({ ...shared, enabled: c.bool(), bright: c.bool(), luminosity: c.number(0) });
};

const ambience = ({ hue = 0, luminosity = 0 } = {}) =>
  c.group({
    hue: c.fraction(hue),
    intensity: c.fraction(0),
    luminosity: c.number(luminosity),
    saturation: c.number(0),
    shadows: c.fraction(0),
  });

const backdrop13 = () => ({
  background: c.texture(),
  foreground: c.image(),
  foregroundElevation: c.number(null),
  templates: c.list(),
});

const level = () =>
  c.group({
    ...c.base(),
    name: c.name(),
    sort: c.integer(0),
    elevation: c.group({ bottom: c.number(null), top: c.number(null) }),
    background: c.group({
      src: c.image(),
      color: c.color("#999999"),
      tint: c.color(),
      alphaThreshold: c.fraction(0.75),
    }),
    visibility: c.group({ levels: c.list(c.text()) }),
    ...{ foreground: c.object(), fog: c.object(), textures: c.object() },
  });

const backdrop14 = () => ({
  levels: c.list(level()),
  initialLevel: c.id(),
  shiftX: c.integer(0),
  shiftY: c.integer(0),
});

export const scene = (generation) => ({
  ...c.filed(),
  ...(generation >= 14 ? backdrop14() : backdrop13()),
  active: c.bool(),
  navigation: c.bool(true),
  navOrder: c.integer(0),
  navName: c.text(),
  thumb: c.image(),
  width: c.integer(4000, { positive: true }),
  height: c.integer(3000, { positive: true }),
  padding: c.number(0.25, { min: 0, max: 0.5, step: 0.05 }),
  initial: c.group({ x: c.integer(null), y: c.integer(null), scale: c.number(null) }),
  backgroundColor: c.color("#999999"),
  grid: c.group({
    type: c.code([1, 0, 2, 3, 4, 5]),
    size: c.integer(100, { min: 20 }),
    style: c.text("solidLines"),
    thickness: c.integer(1),
    color: c.color("#000000"),
    alpha: c.fraction(0.2),
    distance: c.number(1, { positive: true }),
    units: c.text(),
  }),
  tokenVision: c.bool(true),
  fog: c.group({
    ...(generation >= 14 ? { mode: c.code([1, 0, 2]) } : { exploration: c.bool(true), overlay: c.image() }),
    reset: new f.NumberField(),
    colors: c.group({ explored: c.color(), unexplored: c.color() }),
  }),
  environment: c.group({
    darknessLevel: c.fraction(0),
    darknessLock: c.bool(),
    globalLight: globalLight(),
    cycle: c.bool(true),
    base: ambience(),
    dark: ambience({ hue: 257 / 360, luminosity: -0.25 }),
  }),
  tokens: new c.EmbeddedCollectionField("Token", token(generation)),
  walls: new c.EmbeddedCollectionField("Wall", wall(generation)),
  lights: new c.EmbeddedCollectionField("AmbientLight", ambientLight(generation)),
  regions: new c.EmbeddedCollectionField("Region", region(generation)),
  drawings: new c.EmbeddedCollectionField("Drawing", drawing(generation)),
  notes: new c.EmbeddedCollectionField("Note", note(generation)),
  ...Object.fromEntries(["sounds", "tiles"].map((key) => [key, c.list()])),
  playlist: c.id(),
  playlistSound: c.id(),
  journal: c.foreign("JournalEntry"),
  journalEntryPage: c.id(),
  weather: c.text(),
  ownership: c.ownership(),
});

import { LEVELS, ROLES } from "../../shared/permissions.js";
import { REGION_EVENTS } from "../../data/region-behavior.js";
import { DEFAULT_PORTRAIT } from "../../data/scene-schemas.js";
import { is14 } from "./session.js";
import { strict } from "./strict.js";

export const CONSTANTS = {
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DEFAULT_TOKEN: DEFAULT_PORTRAIT,
  DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
  GRID_DIAGONALS: { EQUIDISTANT: 0, EXACT: 1, APPROXIMATE: 2, RECTILINEAR: 3, ILLEGAL: 6 },
  GRID_SNAPPING_MODES: { CENTER: 1, VERTEX: 240, TOP_LEFT_CORNER: 256 },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  REGION_EVENTS: strict("CONST.REGION_EVENTS", REGION_EVENTS),
  REGION_VISIBILITY: strict("CONST.REGION_VISIBILITY", {
    LAYER: 0,
    GAMEMASTER: 1,
    ALWAYS: 2,
    ...(is14 && { OBSERVER: 3, LAYER_UNLOCKED: 4 }),
  }),
  SORT_INTEGER_DENSITY: 100_000,
  TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  USER_ROLES: ROLES,
  WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
  JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
  WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
  WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
  ...(is14
    ? { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } }
    : {
        ACTIVE_EFFECT_MODES: { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 },
        DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
      }),
};

/** This generation's names for public, GM, blind and self, in that order. */
export const MODES = is14 ? ["public", "gm", "blind", "self"] : Object.values(CONSTANTS.DICE_ROLL_MODES);

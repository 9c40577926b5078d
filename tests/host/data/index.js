import * as compound from "./compound-fields.js";
import { DataField } from "./data-field.js";
import * as simple from "./simple-fields.js";

export * as utils from "./utils.js";
export { DataModel, TypeDataModel } from "./model.js";
export const fields = { DataField, ...simple, ...compound };

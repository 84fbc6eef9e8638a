/** The data models extend Foundry's classes, which Node lacks. Import this before them. */
import * as fields from "../stand-in/client/data/fields.ts";
import { TypeDataModel } from "../stand-in/client/data/model.ts";

Object.assign(globalThis, { foundry: { data: { fields }, abstract: { TypeDataModel } } });

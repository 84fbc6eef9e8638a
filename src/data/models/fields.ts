/** Foundry's fields, with the options that all of ours share. */
import * as v from "valibot";
import { fields, type Field, type Schema } from "../../foundry/data.ts";
import { recordOf } from "../../rules/terms.ts";

/** A field for each key of some stored data. */
export type SchemaOf<Data> = Record<keyof Data, Field>;

/** The bound of a number that only counts. */
export const COUNTLESS = 1e9;

/** A number may be null if its default is. */
export const decimal = (min: number, max: number, initial: number | null = 0) =>
  new fields.NumberField({ required: true, nullable: initial === null, min, max, initial });

export const whole = (min: number, max: number, initial: number | null = 0) =>
  new fields.NumberField({ required: true, nullable: initial === null, integer: true, min, max, initial });

export const count = (initial = 0) => whole(0, COUNTLESS, initial);

export const flag = (initial = false) => new fields.BooleanField({ initial });

export const text = () => new fields.StringField({ required: true, blank: true, initial: "" });

export const html = () => new fields.HTMLField({ required: true, blank: true, initial: "" });

/** Names a creature, part or item. Those are looked up in plain objects, where "constructor" would find something. */
export const id = () =>
  new fields.StringField({
    required: true,
    blank: true,
    initial: "",
    validate: (value) => typeof value !== "string" || !(value.trim() in Object.prototype),
  });

/** Null, or an object that the rules have a schema for. Modules add kinds of block, so it can have no fixed fields. */
export const shaped = (schema: v.GenericSchema) =>
  new fields.ObjectField({ nullable: true, initial: null, validate: (value) => value === null || v.is(schema, value) });

const termLabel = (term: string): string => `RL.Term.${term}`;

/** One of the game's terms. It may be blank if its default is. */
export const oneOf = (terms: readonly string[], initial = "") =>
  new fields.StringField({ required: true, blank: initial === "", choices: recordOf(terms, termLabel), initial });

export const listOf = (element: Field, initial: readonly string[] = []) =>
  new fields.ArrayField(element, { initial: () => [...initial] });

/** Labels each field that has no label by its key. */
export function labelled<Fields extends Schema>(schema: Fields, labelOf = (key: string) => `RL.Field.${key}`): Fields {
  for (const [key, field] of Object.entries(schema)) field.label ||= labelOf(key);
  return schema;
}

export const group = <Data>(schema: SchemaOf<Data>) => new fields.SchemaField(labelled(schema));

/** A field for each of some terms, such as the Skills. */
export const eachOf = <Term extends string>(terms: readonly Term[], fieldFor: (term: Term) => Field, options = {}) =>
  new fields.SchemaField(labelled(recordOf(terms, fieldFor), termLabel), options);

import { fields, type Field, type Schema } from "../foundry/data.ts";
import type { RecordShape, Shape } from "./shape.ts";

const termKey = (id: string): string => `RL.Term.${id}`;

function fieldOf(shape: Shape, label = ""): Field {
  const options = { required: true, label, initial: shape.initial };
  switch (shape.kind) {
    case "number": {
      const { min, max, integer, nullable } = shape;
      return new fields.NumberField({ ...options, min, max, integer, nullable });
    }
    case "text": {
      if (!shape.choices) return new fields.StringField({ ...options, blank: true });
      const choices = Object.fromEntries(shape.choices.filter(Boolean).map((id) => [id, termKey(id)]));
      return new fields.StringField({ ...options, choices, blank: shape.choices.includes("") });
    }
    case "html":
      return new fields.HTMLField(options);
    case "flag":
      return new fields.BooleanField(options);
    case "list":
      return new fields.ArrayField(fieldOf(shape.of), { ...options, initial: () => [...shape.initial] });
    case "record":
      return new fields.SchemaField(schemaOf(shape), { label });
  }
}

/** Foundry's fields for a shape. */
export const schemaOf = (shape: RecordShape): Schema =>
  Object.fromEntries(
    shape.fields.map(([key, field]) => [key, fieldOf(field, shape.ofTerms ? termKey(key) : `RL.Field.${key}`)]),
  );

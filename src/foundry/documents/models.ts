import { FORMAT, migrate } from "../../core/format.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

export type Schema = foundry.data.fields.DataSchema;
type Field = foundry.data.fields.DataField.Any;

/** Fields that always hold a value of their type, so that rules never meet null or undefined. */
export const field = {
  text: (initial = ""): Field => new StringField({ required: true, blank: true, initial }),
  choice: (choices: readonly string[], initial = choices[0] ?? ""): Field =>
    new StringField({ required: true, blank: choices.includes(""), choices: [...choices], initial }),
  integer: (initial: number, bounds: { min?: number; max?: number } = {}): Field =>
    new NumberField({ required: true, nullable: false, integer: true, initial, ...bounds }),
  flag: (initial = false): Field => new BooleanField({ initial }),
  list: (element: Field): Field => new ArrayField(element),
  group: (fields: Schema): Field => new SchemaField(fields),
};

/** The base of every actor's and item's data model. See `Bookkeeping` for its fields. */
export class StoryModel extends foundry.abstract.TypeDataModel<Schema, foundry.abstract.Document.Any> {
  static override defineSchema(): Schema {
    return {
      format: field.integer(FORMAT),
      receipt: field.integer(0),
      madeIn: field.integer(0),
      unsaved: field.flag(),
    };
  }

  /** The type of actor or item that this is the model of. Set when it is registered. */
  static documentType = "";

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    if (migrate(source, { shape: "system", type: this.documentType })) source.unsaved = true;
    return super.migrateData(source);
  }
}

/**
 * A card is stored as JSON text in `body`. Foundry merges objects on update, which would keep keys that a move
 * removed, and expands dots in keys; text is replaced whole. The other fields let a scan of the log skip parsing.
 */
export class CardModel extends foundry.abstract.TypeDataModel<Schema, foundry.abstract.Document.Any> {
  static override defineSchema(): Schema {
    return {
      format: field.integer(FORMAT),
      sequence: field.integer(0),
      madeIn: field.integer(0),
      open: field.flag(),
      body: field.text(),
    };
  }
}

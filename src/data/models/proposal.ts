import { Model } from "../../foundry/data.ts";
import type { Choices } from "../proposal.ts";
import { skills } from "./actors.ts";
import { listOf, text, type SchemaOf } from "./fields.ts";

/** A character that a player asks the GM to approve. */
export class ProposalModel extends Model {
  static override defineSchema(): SchemaOf<Choices> {
    return {
      name: text(),
      species: text(),
      speciesName: text(),
      option: text(),
      skills: skills(),
      weapon: text(),
      second: text(),
      armor: text(),
      extras: listOf(text()),
    };
  }
}

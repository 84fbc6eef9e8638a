/** The choices of a player's declined characters wait on their User, for the builder to take up again. */
import { flagOf, update } from "../../foundry/documents.ts";
import { SYSTEM_ID } from "../../system.ts";
import type { Choices } from "../../data/proposal.ts";

export interface Declined {
  /** The id of the proposal's message. */
  id: string;
  choices: Choices;
}

export const declinedOf = (user: User.Implementation): Declined[] =>
  (flagOf(user, "declined") as Declined[] | undefined) ?? [];

const store = (user: User.Implementation, declined: Declined[]) =>
  update(user, { flags: { [SYSTEM_ID]: { declined } } });

const without = (user: User.Implementation, id: string) => declinedOf(user).filter((other) => other.id !== id);

export const keepDeclined = (user: User.Implementation, { id, choices }: Declined): Promise<unknown> =>
  store(user, [{ id, choices }, ...without(user, id)]);

export const forgetDeclined = (user: User.Implementation, { id }: Declined): Promise<unknown> =>
  store(user, without(user, id));

import { registryFor } from "../abilities/faults.ts";
import type { Clause } from "../ability.ts";

/** The kinds of trigger and effect that some clauses name and that nothing has registered. */
export const missingKinds = (clauses: Clause[]): string[] =>
  clauses.flatMap(({ when, effects }) =>
    [
      ...(registryFor("when").of(when) ? [] : [when]),
      ...effects.filter((block) => !registryFor("effects").of(block)),
    ].map(({ kind }) => kind),
  );

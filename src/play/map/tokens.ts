import type { RisingActor } from "../../documents/actor.ts";
import { tiesOf } from "../../rules/record/world.ts";
import { actorsOn } from "../creatures.ts";
import type { Where } from "../where.ts";

/** Says which token stands for each creature on one scene, where a linked actor can have several. */
export class Tokens {
  readonly #where: Where;
  #linked: Map<string | null, TokenDocument[]> | undefined;

  constructor(where: Where) {
    this.#where = where;
  }

  get #byActor(): Map<string | null, TokenDocument[]> {
    if (this.#linked) return this.#linked;
    this.#linked = new Map();
    for (const token of this.#where.scene?.tokens.filter(({ actorLink }) => actorLink) ?? [])
      this.#linked.set(token.actorId, [...(this.#linked.get(token.actorId) ?? []), token]);
    return this.#linked;
  }

  #allOf(actor: RisingActor): TokenDocument[] {
    if (actor.token) return actor.token.parent === this.#where.scene ? [actor.token] : [];
    return this.#byActor.get(actor.id) ?? [];
  }

  /** The token nearest to whoever a creature holds, rides or is held by. */
  #besidePartner(actor: RisingActor, own: TokenDocument[]): TokenDocument | undefined {
    const isPartner = (other: RisingActor) =>
      tiesOf(actor.creature).includes(other.uuid) || tiesOf(other.creature).includes(actor.uuid);
    const partners = actorsOn(this.#where.scene)
      .filter(isPartner)
      .flatMap((other) => this.#allOf(other));
    const gap = ({ _source: { x, y } }: TokenDocument) =>
      Math.min(...partners.map(({ _source: other }) => Math.hypot(other.x - x, other.y - y)));
    return partners.length > 0 ? own.toSorted((a, b) => gap(a) - gap(b))[0] : undefined;
  }

  of(actor: RisingActor): TokenDocument | undefined {
    const own = this.#allOf(actor);
    if (own.length < 2) return own[0];
    const fighting = this.#where.combat?.turns.map(({ token }) => token) ?? [];
    return (
      [...this.#where.tokens, ...fighting].find((token) => own.some((one) => one === token)) ??
      this.#besidePartner(actor, own) ??
      own.find(({ hidden }) => !hidden) ??
      own[0]
    );
  }

  /** The ids of the tokens that were chosen from several. */
  get chosen(): string[] {
    return [...this.#byActor.values()].flatMap(([first, second]) =>
      first?.actor && second ? (this.of(first.actor)?.id ?? []) : [],
    );
  }
}

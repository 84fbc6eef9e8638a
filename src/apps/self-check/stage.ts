/** The check's temporary documents. Their ids are chosen first, so that a write which half fails leaves nothing. */
import { RisingActor } from "../../documents/actor.ts";
import { hasCard } from "../../data/card.ts";
import { shippedUuid } from "../../foundry/compendiums.ts";
import { loadDocument, modifyBatch } from "../../foundry/documents.ts";
import { recordOf } from "../../rules/terms.ts";
import { RisingCombat } from "../../play/encounter/combat.ts";
import { isAnyPileLeft, PILE_ACTOR } from "../../play/write/piles.ts";
import { inTurn } from "../../play/write/seat.ts";
import { createHexScene, tokenAt } from "../shared/hex-scene.ts";
import { present } from "./expect.ts";

const PACKS = { brawler: "characters", bandit: "creatures", horse: "creatures", barrel: "creatures" };
const SLUGS = Object.keys(PACKS) as (keyof typeof PACKS)[];

/** The brawler is linked. The two bandits are unlinked tokens of one actor, side by side. */
const CAST = {
  first: { slug: "bandit", at: [4, 4], priority: 30 },
  brawler: { slug: "brawler", at: [4, 3], priority: 20 },
  second: { slug: "bandit", at: [4, 5], priority: 10 },
  horse: { slug: "horse", at: [7, 10], priority: null },
  barrel: { slug: "barrel", at: [1, 10], priority: null },
} as const;
export type Role = keyof typeof CAST;
const ROLES = Object.keys(CAST) as Role[];

/** A job can leave another behind it, as a write does with the markers that follow. */
const FOLLOW_UPS = 4;

/** Resolves when the writer has nothing left to do. */
export async function writerAtRest(): Promise<void> {
  for (let job = 0; job < FOLLOW_UPS; job++) await inTurn(async () => undefined);
}

const newId = (): string => foundry.utils.randomID();

export class Stage {
  readonly ids = { scene: newId(), combat: newId(), blank: newId(), actors: recordOf(SLUGS, newId) };
  /** Messages of ours that do not name the scene. */
  readonly messageIds = new Set<string>();
  readonly #tokenIds = recordOf(ROLES, newId);
  readonly #hadPileActor = game.actors.has(PILE_ACTOR);

  get scene(): Scene {
    return present("Scene", game.scenes.get(this.ids.scene));
  }

  get combat(): Combat {
    return present("Combat", game.combats.get(this.ids.combat));
  }

  get #actorIds(): string[] {
    return [this.ids.blank, ...Object.values(this.ids.actors)];
  }

  /** The check's own messages, oldest first. Whatever else is posted meanwhile is not about its creatures. */
  get messages(): ChatMessage[] {
    const isOurs = ({ id }: { id: string }) => this.#actorIds.some((actorId) => id.endsWith(actorId));
    return (game.messages.contents as ChatMessage[]).filter(
      (message) =>
        this.messageIds.has(message.id ?? "") ||
        (hasCard(message) &&
          message.isAuthor &&
          (message.system.scene === this.ids.scene || message.system.cast.some(isOurs))),
    );
  }

  token(role: Role): TokenDocument {
    return present(`Token ${role}`, this.scene.tokens.get(this.#tokenIds[role]));
  }

  actor(role: Role): RisingActor {
    return present(`Token#actor of ${role}`, this.token(role).actor);
  }

  async #importActors(): Promise<void> {
    const copies = SLUGS.map(async (slug) => {
      const source = await loadDocument(shippedUuid(PACKS[slug], "Actor", slug));
      const actor = present(`Compendium entry ${slug}`, source instanceof RisingActor ? source : null);
      return { ...game.actors.fromCompendium(actor, { clearFolder: true }), _id: this.ids.actors[slug] };
    });
    await Actor.createDocuments((await Promise.all(copies)) as Actor.CreateData[], { keepId: true });
  }

  async build(): Promise<void> {
    await this.#importActors();
    await createHexScene(this.ids.scene, game.i18n.localize("RL.SelfCheck.title"), { navigation: false });
    const { scene } = this;
    const tokens = ROLES.map(async (role) => {
      const actor = game.actors.get(this.ids.actors[CAST[role].slug], { strict: true });
      return { ...(await tokenAt(scene, actor, CAST[role].at)), _id: this.#tokenIds[role] };
    });
    await modifyBatch([
      { action: "create", documentName: "Token", parent: scene, data: await Promise.all(tokens), keepId: true },
      { action: "create", documentName: "Wall", parent: scene, data: [{ c: [100, 900, 500, 900] }] },
    ]);
    await writerAtRest();
  }

  /** With Priorities given, so that no dice decide the order. */
  async startEncounter(): Promise<void> {
    const combatants = ROLES.filter((role) => CAST[role].priority).map((role) => {
      const { id: tokenId, actorId } = this.token(role);
      return { tokenId, actorId, sceneId: this.ids.scene, initiative: CAST[role].priority };
    });
    const data = { _id: this.ids.combat, scene: this.ids.scene, active: false, combatants };
    await RisingCombat.create(data, { keepId: true });
    await this.combat.startCombat();
    await writerAtRest();
  }

  /** Each removes one kind of document, and is tried whatever became of the others. */
  get removals(): (() => Promise<unknown>)[] {
    const pileIsOurs = () => !this.#hadPileActor && !isAnyPileLeft();
    const actors = () => [...this.#actorIds, ...(pileIsOurs() ? [PILE_ACTOR] : [])].filter((id) => game.actors.has(id));
    return [
      async () => game.combats.get(this.ids.combat)?.delete(),
      async () => game.scenes.get(this.ids.scene)?.delete(),
      () => modifyBatch([{ action: "delete", documentName: "Actor", ids: actors() }]),
      () => modifyBatch([{ action: "delete", documentName: "ChatMessage", ids: this.messages.map(({ id }) => id) }]),
    ];
  }

  get leftOver(): number {
    const { scene, combat } = this.ids;
    const found = [
      game.scenes.has(scene),
      game.combats.has(combat),
      ...this.#actorIds.map((id) => game.actors.has(id)),
    ];
    return found.filter(Boolean).length + this.messages.length;
  }
}

import type { Card, CastMember } from "../../documents/cards.ts";
import type { CreatureId } from "../../rules/creature.ts";
import { actorOf } from "../creatures.ts";
import { owns } from "../knowledge.ts";
import type { Snapshot } from "../snapshot.ts";

/** Every creature that some data names, wherever in it that is. */
function namedIn(data: unknown, found = new Set<CreatureId>()): Set<CreatureId> {
  if (typeof data === "string" && /^(Actor|Scene)\.\S+$/.test(data)) found.add(data);
  else if (typeof data === "object" && data) for (const value of Object.values(data)) namedIn(value, found);
  return found;
}

export function castOf(snapshot: Snapshot, { entries, marks, cast }: Card): CastMember[] {
  return [...namedIn([entries, marks])].flatMap((id) => {
    const [actor, creature] = [actorOf(id), snapshot.find(id)];
    if (!actor || !creature) return cast.find((member) => member.id === id) ?? [];
    const img = (snapshot.tokenOf(id) ?? actor.token)?.texture.src ?? actor.img ?? "";
    return { id, name: creature.name, img, hidden: snapshot.isHidden(id) };
  });
}

const isHidden = ({ cast }: Card, id: CreatureId): boolean => cast.some((member) => member.id === id && member.hidden);

function readersOf(card: Card): User[] | undefined {
  const { mode, requester, state, entries, changes } = card;
  const isRequester = (user: User) => user.id === requester;
  const users = game.users.contents;
  if (state === "refused") return users.filter(isRequester);
  if (mode === "blind") return users.filter((user) => user.isGM);
  // A roll for oneself stays so, unless it changes the world, which the GM has to be able to undo.
  if (mode === "self") return users.filter((user) => isRequester(user) || (user.isGM && changes.length > 0));
  if (mode === "gm") return users.filter((user) => user.isGM || isRequester(user));
  const speaking = entries.filter((entry) => card.kind === "action" || entry.events.length > 0);
  if (speaking.length === 0 || !speaking.every(({ intent }) => isHidden(card, intent.by))) return undefined;
  const concerned = speaking.flatMap(({ intent, events }) => [
    intent.by,
    ...events.flatMap((event) => ("target" in event ? event.target : [])),
  ]);
  return users.filter((user) => concerned.some((id) => owns(user, id)));
}

/** Who reads a card, by the mode of whoever asked for it. Core's `applyMode` would go by the writer's. */
export function audienceOf(card: Card) {
  const actors = new Set(card.entries.map(({ intent }) => intent.by));
  const speaker = card.kind === "action" && actors.size === 1 ? card.cast.find(({ id }) => actors.has(id)) : undefined;
  return {
    whisper: readersOf(card)?.map(({ id }) => id) ?? [],
    blind: card.mode === "blind" && card.state !== "refused",
    speaker: { alias: speaker && !speaker.hidden ? speaker.name : game.i18n.localize("RL.Table.soulweaver") },
  };
}

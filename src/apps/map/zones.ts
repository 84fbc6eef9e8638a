/** Draws auras, zones and traps from their makers' data, on each client. Nothing is stored for it. */
import { actorOf, actorsOn } from "../../play/creatures.ts";
import { mayKnowOf, owns } from "../../play/knowledge.ts";
import { Snapshot } from "../../play/snapshot.ts";
import { whereOn } from "../../play/where.ts";
import { areasKeptBy, zonesIn, type Zone } from "../../rules/abilities/zones.ts";
import { spacesOf } from "../../rules/space/areas.ts";
import { followers, redraw } from "../shared/redraw.ts";
import { clearSpaces, mapInView, showSpaces } from "./canvas.ts";

const LOOKS = ["helpful", "harmful", "solid"] as const;

const lookOf = ({ kind, power, hostile }: Zone): (typeof LOOKS)[number] =>
  kind === "zone" && power.zone?.solid ? "solid" : hostile ? "harmful" : "helpful";

/** An aura shows where its creature is, so that has to be in sight. A trap's own token shows all that can be seen of it. */
function maySee(world: Snapshot, { kind, maker: { id } }: Zone): boolean {
  if (owns(game.user, id)) return true;
  const token = world.tokenOf(id);
  const isInSight = !!token && (!!actorOf(id)?.hasPlayerOwner || !!world.sight?.reaches(token));
  return kind !== "trap" && mayKnowOf(game.user, world, id) && (kind === "zone" || isInSight);
}

function drawZones(): void {
  const { scene, level } = mapInView() ?? {};
  const maker = actorsOn(scene).find(({ creature }) => areasKeptBy(creature).length > 0);
  if (!scene || !maker) return LOOKS.forEach((look) => clearSpaces(look));
  const world = Snapshot.at(whereOn(scene, maker));
  const { board, geometry } = world;
  const isOnLevel = ({ area }: Zone) => (area?.from.level ?? level) === level;
  const shown = zonesIn(world).filter((zone) => isOnLevel(zone) && maySee(world, zone));
  for (const look of LOOKS) {
    const areas = shown.flatMap((zone) => (lookOf(zone) === look && zone.area) || []);
    showSpaces(geometry, board ? areas.flatMap((area) => spacesOf(board, area)) : [], look);
  }
}

export function registerZones(): void {
  const zones = { render: async () => drawZones() };
  followers.add({ refresh: () => redraw(zones) });
}

import { deletion, type Data } from "../../shared/objects.ts";
import { can, isGM, type UserData } from "../../shared/permissions.ts";
import { canvas, CONFIG, game } from "../globals.ts";
import type { Token } from "../canvas/token.ts";
import type { Actor } from "./actor.ts";
import type { DocumentCollection } from "./collections.ts";
import { Document, type DocumentContext } from "./document.ts";

const AsyncFunction = (async () => {}).constructor as new (
  ...source: string[]
) => (...values: unknown[]) => Promise<unknown>;

class UserTargets extends Set<Token> {
  get ids(): string[] {
    return [...this].map(({ id }) => id);
  }

  first(): Token | undefined {
    return [...this][0];
  }
}

export class User extends Document {
  static override documentName = "User";

  declare readonly _source: UserData;
  declare readonly character: Actor | null;
  declare name: string;
  declare role: number;
  declare color: string;
  declare hotbar: Record<string, string>;
  declare active: boolean;
  declare targets: UserTargets;
  declare viewedScene: string | null;
  declare viewedLevel: string | null;

  override _configure(context: DocumentContext): void {
    super._configure(context);
    Object.assign(this, { active: false, targets: new UserTargets(), viewedScene: null, viewedLevel: null });
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  can(permission: string): boolean {
    return can(this._source, permission);
  }

  assignHotbarMacro(
    macro: Macro | null,
    slot: number | string,
    { fromSlot }: { fromSlot?: number | string } = {},
  ): Promise<this | undefined> {
    const hotbar = { ...(fromSlot && { [fromSlot]: deletion }), [slot]: macro?.id ?? deletion };
    return this.update({ hotbar });
  }
}

export class Macro extends Document {
  static override documentName = "Macro";

  declare name: string;
  declare img: string;
  declare command: string;

  async execute({ actor, token, ...scope }: Data & { actor?: Actor; token?: Token | null } = {}): Promise<unknown> {
    const { documentClass: ChatMessage } = CONFIG.ChatMessage;
    const speaker = ChatMessage.getSpeaker({ actor, token });
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    token ??= (canvas.ready && canvas.tokens.get(speaker.token)) || null;
    actor ??= token?.actor ?? game.actors.get(speaker.actor);
    const names = { speaker, actor, token, character: game.user.character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  declare name: string;
  declare pages: DocumentCollection<JournalEntryPage>;
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  declare name: string;
  declare sort: number;
  declare title: { show: boolean; level: number };
  declare text: { content?: string };
}

export class Folder extends Document {
  static override documentName = "Folder";

  declare name: string;
  declare type: string;
}

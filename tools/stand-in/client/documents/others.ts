import { deletion } from "../../shared/objects.ts";
import { can, isGM } from "../../shared/permissions.ts";
import { canvas, CONFIG, game } from "../globals.ts";
import { Document } from "./document.ts";

const AsyncFunction = (async () => {}).constructor;

class UserTargets extends Set {
  get ids() {
    return [...this].map(({ id }) => id);
  }

  first() {
    return [...this][0];
  }
}

export class User extends Document {
  static documentName = "User";

  _configure(options) {
    super._configure(options);
    this.active = false;
    this.targets = new UserTargets();
  }

  get isGM() {
    return isGM(this._source);
  }

  get isActiveGM() {
    return game.users.activeGM === this;
  }

  get isSelf() {
    return this.id === game.userId;
  }

  can(permission) {
    return can(this._source, permission);
  }

  assignHotbarMacro(macro, slot, { fromSlot } = {}) {
    const hotbar = { ...(fromSlot && { [fromSlot]: deletion }), [slot]: macro?.id ?? deletion };
    return this.update({ hotbar });
  }
}

export class Macro extends Document {
  static documentName = "Macro";

  async execute({ actor, token, ...scope } = {}) {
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
  static documentName = "JournalEntry";
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
}

export class Folder extends Document {
  static documentName = "Folder";
}

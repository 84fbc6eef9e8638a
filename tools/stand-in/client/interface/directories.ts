import { ApplicationV2 } from "../applications/application.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { button, element, formGroup, select, type Child } from "../applications/dom.ts";
import type { DefaultOptions } from "../applications/options.ts";
import { openLink, setDragData } from "../applications/text-editor.ts";
import type { CompendiumCollection } from "../game/packs.ts";
import { configFor, events, game } from "../globals.ts";
import { Panel } from "./panel.ts";

interface Entry {
  uuid: string | null;
  name: string;
  img?: string | null;
}

const byName = (a: Entry, b: Entry) => a.name.localeCompare(b.name);

function entryList(type: string, entries: Entry[]): HTMLElement {
  const row = ({ uuid, name, img }: Entry) =>
    element(
      "li",
      {
        class: "directory-item",
        "data-entry-id": uuid?.split(".").at(-1),
        draggable: "true",
        ondragstart: (event) => setDragData(event, { type, uuid }),
      },
      img && element("img", { src: img, alt: "", draggable: "false", loading: "lazy" }),
      element("a", { class: "entry-name", href: "#", draggable: "false", onclick: (event) => open(event, uuid) }, name),
    );
  const open = async (event: Event, uuid: string | null) => {
    event.preventDefault();
    if (uuid) await openLink(uuid);
  };
  return element("ol", { class: "directory-list scrollable" }, entries.sort(byName).map(row));
}

const directory = (action: Child, list: HTMLElement) => [
  element(
    "header",
    { class: "directory-header" },
    element("div", { class: "header-actions action-buttons flexrow" }, action),
  ),
  list,
  element("footer", { class: "directory-footer action-buttons flexcol" }),
];

async function askAndCreate(documentName: string): Promise<void> {
  const types = (game.documentTypes[documentName] ?? []).filter((type) => type !== "base");
  const labels = Object.fromEntries(types.map((type) => [type, game.i18n.localize(`TYPES.${documentName}.${type}`)]));
  const name = element("input", { type: "text", name: "name", autofocus: true });
  const content = element("div", {}, formGroup("Name", name), formGroup("Type", select(labels, { name: "type" })));
  const answer = await DialogV2.input({ window: { title: `Create ${documentName}` }, content });
  if (!answer) return;
  await configFor(documentName).documentClass.create(
    { ...answer, name: answer.name || labels[String(answer.type)] },
    { renderSheet: true },
  );
}

abstract class DocumentDirectory extends Panel {
  abstract get collection(): { documentName: string; contents: (Entry & { visible: boolean })[] };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { documentName, contents } = this.collection;
    const create = button(`Create ${documentName}`, () => askAndCreate(documentName), { "data-action": "createEntry" });
    const entries = contents.filter(({ visible }) => visible);
    return directory(game.user.can(`${documentName.toUpperCase()}_CREATE`) && create, entryList(documentName, entries));
  }

  override async _onFirstRender(): Promise<void> {
    events.on("document", ({ documentName, parent }, action, changes) => {
      const listed = action !== "update" || ["name", "img", "ownership"].some((key) => key in changes);
      if (documentName === this.collection.documentName && !parent && listed) void this.$refresh();
    });
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: DefaultOptions = { id: "actors" };

  get collection() {
    return game.actors;
  }
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: DefaultOptions = { id: "items" };

  get collection() {
    return game.items;
  }
}

class Compendium extends ApplicationV2<{ pack: CompendiumCollection }> {
  static override DEFAULT_OPTIONS: DefaultOptions = {
    classes: ["compendium-directory"],
    position: { width: 320, height: 560, left: 24 },
    window: { resizable: true },
  };

  override async _renderHTML(): Promise<HTMLElement> {
    return entryList(this.options.pack.documentName, this.options.pack.index.contents);
  }

  override _replaceHTML(list: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(list);
  }
}

export class CompendiumDirectory extends Panel {
  static override DEFAULT_OPTIONS: DefaultOptions = { id: "compendium" };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const row = (pack: CompendiumCollection) =>
      element(
        "li",
        { class: "directory-item", "data-pack": pack.collection },
        button(pack.title, () => pack.render()),
      );
    return directory(
      null,
      element("ol", { class: "directory-list scrollable" }, game.packs.filter(({ visible }) => visible).map(row)),
    );
  }

  override async _onFirstRender(): Promise<void> {
    events.on("openPack", (pack) => {
      const id = `compendium-${pack.collection.replace(".", "_")}`;
      void new Compendium({ id, pack, window: { title: pack.title } }).render({ force: true });
    });
  }
}

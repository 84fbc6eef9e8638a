import { ApplicationV2 } from "../applications/application.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { button, element, formGroup, select } from "../applications/dom.ts";
import { openDocument, setDragData } from "../applications/text-editor.ts";
import { fromUuid } from "../documents/uuid.ts";
import { CONFIG, events, game, session } from "../globals.ts";
import { Panel } from "./panel.ts";

const byName = (a, b) => a.name.localeCompare(b.name);

function entryList(type, entries) {
  const row = ({ _id, uuid, name, img }) =>
    element(
      "li",
      {
        class: "directory-item",
        "data-entry-id": _id,
        draggable: "true",
        ondragstart: (event) => setDragData(event, { type, uuid }),
      },
      img && element("img", { src: img, alt: "", draggable: "false", loading: "lazy" }),
      element("a", { class: "entry-name", href: "#", draggable: "false", onclick: (event) => open(event, uuid) }, name),
    );
  const open = async (event, uuid) => {
    event.preventDefault();
    await openDocument(await fromUuid(uuid));
  };
  return element("ol", { class: "directory-list scrollable" }, entries.sort(byName).map(row));
}

const directory = (actions, list) => [
  element(
    "header",
    { class: "directory-header" },
    element("div", { class: "header-actions action-buttons flexrow" }, actions),
  ),
  list,
  element("footer", { class: "directory-footer action-buttons flexcol" }),
];

async function askAndCreate(documentName) {
  const types = game.documentTypes[documentName].filter((type) => type !== "base");
  const labels = Object.fromEntries(types.map((type) => [type, game.i18n.localize(`TYPES.${documentName}.${type}`)]));
  const name = element("input", { type: "text", name: "name", autofocus: true });
  const content = element("div", {}, formGroup("Name", name), formGroup("Type", select(labels, { name: "type" })));
  const answer = await DialogV2.input({ window: { title: `Create ${documentName}` }, content });
  if (!answer) return;
  await CONFIG[documentName].documentClass.create(
    { ...answer, name: answer.name || labels[answer.type] },
    { renderSheet: true },
  );
}

class DocumentDirectory extends Panel {
  async _renderHTML() {
    const { documentName } = this.options;
    const create = button(`Create ${documentName}`, () => askAndCreate(documentName), { "data-action": "createEntry" });
    const entries = session.collections[documentName].filter(({ visible }) => visible);
    return directory(game.user.can(`${documentName.toUpperCase()}_CREATE`) && create, entryList(documentName, entries));
  }

  async _onFirstRender() {
    events.on("document", ({ documentName, parent }, action, changes) => {
      const listed = action !== "update" || ["name", "img", "ownership"].some((key) => key in changes);
      if (documentName === this.options.documentName && !parent && listed) this.$refresh();
    });
  }
}

export class ActorDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = { id: "actors", documentName: "Actor" };
}

export class ItemDirectory extends DocumentDirectory {
  static DEFAULT_OPTIONS = { id: "items", documentName: "Item" };
}

class Compendium extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory"],
    position: { width: 320, height: 560, left: 24 },
    window: { resizable: true },
  };

  async _renderHTML() {
    return entryList(this.options.pack.documentName, this.options.pack.index.contents);
  }

  _replaceHTML(list, content) {
    content.replaceChildren(list);
  }
}

export class CompendiumDirectory extends Panel {
  static DEFAULT_OPTIONS = { id: "compendium" };

  async _renderHTML() {
    const row = (pack) =>
      element(
        "li",
        { class: "directory-item", "data-pack": pack.collection },
        button(pack.title, () => pack.render()),
      );
    return directory(
      [],
      element("ol", { class: "directory-list scrollable" }, game.packs.filter(({ visible }) => visible).map(row)),
    );
  }

  async _onFirstRender() {
    events.on("openPack", (pack) => {
      const id = `compendium-${pack.collection.replace(".", "_")}`;
      new Compendium({ id, pack, window: { title: pack.title } }).render({ force: true });
    });
  }
}

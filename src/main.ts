import { registerLibrary } from "./apps/library/register.ts";
import { registerActorSheets } from "./apps/sheets/register.ts";
import { registerDocuments } from "./documents/register.ts";
import "./styles/index.css";

Hooks.once("init", () => {
  registerDocuments();
  registerActorSheets();
  registerLibrary();
});

import { announceResults } from "./apps/card/message.ts";
import { registerApps } from "./apps/register.ts";
import { registerDocuments } from "./documents/register.ts";
import "./styles/index.css";
import { registerTable } from "./table/register.ts";
import { watchTheTable } from "./table/watch.ts";

Hooks.once("init", () => {
  registerDocuments();
  registerTable();
  registerApps();
});

Hooks.once("ready", () => {
  watchTheTable();
  announceResults();
});

import { registerDocuments } from "./documents/register.ts";
import "./styles/index.css";

Hooks.once("init", registerDocuments);

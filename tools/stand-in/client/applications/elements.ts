/** Registers core's custom elements. */
import { HTMLProseMirrorElement } from "./prose-mirror.ts";
import { HTMLSecretBlockElement } from "./secret-block.ts";

customElements.define("prose-mirror", HTMLProseMirrorElement);
customElements.define("secret-block", HTMLSecretBlockElement);

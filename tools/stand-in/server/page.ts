/** The page that one client runs in. */
import { escapeHTML } from "../shared/objects.ts";
import type { Manifest } from "../shared/protocol.ts";

export function gamePage({ id, title, styles = [] }: Manifest): string {
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import url("/systems/${id}/${src}") layer(${layer});`;
  });
  return `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${escapeHTML(title)} on a stand-in for Foundry</title>
  <link rel="icon" href="data:,">
  <style>
    @layer reset, variables, elements, blocks, applications, compatibility, system, modules;
    @import url("/stand-in/styles/variables.css") layer(variables);
    @import url("/stand-in/styles/elements.css") layer(elements);
    @import url("/stand-in/styles/interface.css") layer(blocks);
    @import url("/stand-in/styles/map.css") layer(blocks);
    @import url("/stand-in/styles/windows.css") layer(applications);
    ${imports.join("\n")}
  </style>
  <script src="/handlebars.js"></script>
  <script type="module" src="/stand-in/client.js"></script>
</head>
<body class="vtt game system-${id}"></body>
</html>`;
}

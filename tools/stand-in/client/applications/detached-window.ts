import { all } from "./dom.ts";

/** A browser window with a `document` of its own, styled like the main one and large enough for `content`. */
export async function openDetachedWindow(content: HTMLElement): Promise<Window> {
  const opened = window.open("", "", `popup,width=${content.offsetWidth},height=${content.offsetHeight}`);
  if (!opened) throw new Error("The browser did not let the window open.");
  const styles = all(document.head, "style").map((style) => style.cloneNode(true));
  const loads = styles.map((style) => new Promise((resolve) => style.addEventListener("load", resolve)));
  opened.document.head.append(...styles);
  opened.document.body.className = `${document.body.className} detached`;
  await Promise.all(loads);
  return opened;
}

// What a page's text does not need, and when to fetch it.

import { storedKeys } from "../state/storage.js";
import { loadStyle } from "../ui/dom.js";
import { root } from "./site.js";

const REST_MS = 1000;

/** Resolves a while after the page has loaded. @returns {Promise<unknown>} */
export const whenIdle = (milliseconds = REST_MS) =>
  new Promise((done) => {
    const rest = () => setTimeout(done, milliseconds);
    if (document.readyState === "complete") rest();
    else addEventListener("load", rest);
  });

/** Whether this reader has chosen or rolled anything, so that a page may not be as it was built. */
export const hasPlayed = () => storedKeys().some((key) => !key.endsWith("/recent"));

/**
 * A module, once the stylesheets that it draws with have come too. Each is a folder of `css/`.
 * @type {<T>(module: Promise<T>, ...sheets: string[]) => Promise<T>}
 */
export const styled = (module, ...sheets) =>
  Promise.all([module, ...sheets.map((name) => loadStyle(new URL(`assets/rulesite/${name}.css`, root)))]).then(
    () => module,
  );

/** Whether an error is a browser's word that a module did not arrive. @param {unknown} error */
export const isFailedLoad = (error) =>
  error instanceof TypeError && /imported module|importing a module/i.test(error.message);

export const tray = () => styled(import("../dice/tray.js"), "dice");

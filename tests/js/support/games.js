// A bundled game's play data, as the generator writes it for the browser.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const CHECKOUT = fileURLToPath(new URL("../../../", import.meta.url));
const loaded = new Map();

/** A fresh copy. `project` is the folder that holds `content/`. The `python` on the path must have rulesite. */
export function playData(game, project = CHECKOUT) {
  const key = `${project}/${game}`;
  const script = `${CHECKOUT}tests/support/play_data.py`;
  if (!loaded.has(key)) loaded.set(key, execFileSync("python", ["-P", script, project, game], { maxBuffer: 1e8 }));
  return JSON.parse(loaded.get(key));
}

// A game's data, as the generator writes it for the browser. The `python` on the path must have rulesite.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const CHECKOUT = fileURLToPath(new URL("../../../", import.meta.url));
const loaded = new Map();

function generated(name, game, project) {
  const command = ["-P", `${CHECKOUT}tests/support/play_data.py`, project, game, name];
  const key = command.join(" ");
  if (!loaded.has(key)) loaded.set(key, execFileSync("python", command, { maxBuffer: 1e8 }));
  return JSON.parse(loaded.get(key));
}

/** A fresh copy. `project` is the folder that holds `content/`. */
export const playData = (game, project = CHECKOUT) => generated("play", game, project);

export const searchData = (game, project = CHECKOUT) => generated("search", game, project);

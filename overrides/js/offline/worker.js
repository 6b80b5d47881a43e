// The service worker, which the generator copies to the site's root. Not every browser runs modules here.
//
// A copy is one version of one game, or of the home page, whose id is "". It lists each file with a digest, and files
// are stored by digest, so copies share what they have in common. A copy becomes current in one write, once it is
// whole. Each open page stays with the copy that it came from.

/** @typedef {{version: string, files: Record<string, string>}} Copy */

const worker = /** @type {any} */ (self);
/** @type {string} */
const SCOPE = worker.registration.scope;
const FILES = `rulesite:1:files:${SCOPE}`;
/** Holds each `copy/<version>`, and the version for each `current/<game>` and `client/<id>`. */
const NOTES = `rulesite:1:notes:${SCOPE}`;
const DOWNLOADS_AT_ONCE = 6;
const PATIENCE_MS = 60_000;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(visit(event.data.game, event.source)));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SCOPE)) event.respondWith(answer(event));
});

// Storage

/** @param {string} path */
const addressOf = (path) => SCOPE + path.split("/").map(encodeURIComponent).join("/");

/** @type {(path: string, digest: string) => string} */
const fileKey = (path, digest) => addressOf(`${digest}/${path}`);

/** @param {string} name */
const readNote = async (name) => (await caches.match(addressOf(name), { cacheName: NOTES }))?.json();

/** @type {(name: string, value: unknown) => Promise<void>} */
const writeNote = async (name, value) => (await caches.open(NOTES)).put(addressOf(name), Response.json(value));

/** @param {string} name */
const dropNote = async (name) => (await caches.open(NOTES)).delete(addressOf(name));

/** @param {"copy" | "current" | "client"} kind */
async function noteIds(kind) {
  const start = addressOf(`${kind}/`);
  const urls = (await (await caches.open(NOTES)).keys()).map((key) => key.url);
  return urls.filter((url) => url.startsWith(start)).map((url) => decodeURIComponent(url.slice(start.length)));
}

/** @type {Map<string, Copy>} */
const parsedCopies = new Map();

/**
 * @param {string} pointer The note that holds the copy's version.
 * @returns {Promise<Copy | undefined>}
 */
async function copyAt(pointer) {
  const version = await readNote(pointer);
  const copy = version && (parsedCopies.get(version) ?? (await readNote(`copy/${version}`)));
  if (copy) parsedCopies.set(version, copy);
  return copy;
}

/** @type {(copy: Copy | undefined, path: string) => Promise<Response | undefined>} */
const savedFile = async (copy, path) =>
  copy && Object.hasOwn(copy.files, path)
    ? caches.match(fileKey(path, copy.files[path]), { cacheName: FILES })
    : undefined;

// Answering requests

/** @param {{request: Request, clientId: string, resultingClientId: string}} event */
async function answer({ request, clientId, resultingClientId }) {
  const opening = request.mode === "navigate";
  // Storage that fails, or an address that cannot be decoded, leaves the request to the network.
  const lookUp = opening ? savedPage(request.url, resultingClientId) : savedPart(request.url, clientId);
  const saved = await lookUp.catch(() => undefined);
  if (saved) return saved;
  // Past the browser's own cache, which could hold files of two versions.
  const fresh = fetch(request, { cache: "no-cache" });
  return opening ? fresh.catch(notSavedPage) : fresh;
}

/** @param {string} url */
const pathOf = (url) =>
  decodeURIComponent(url.slice(SCOPE.length).split(/[?#]/)[0]).replace(/(^|\/)index\.html$/, "$1");

/** @type {(url: string, clientId: string) => Promise<Response | undefined>} */
async function savedPage(url, clientId) {
  const path = pathOf(url);
  const copy = await copyAt(`current/${path.split("/")[0]}`);
  if (copy?.files[`${path}/`]) return Response.redirect(url.replace(/[?#]|$/, "/$&"));
  const page = await savedFile(copy, path);
  // A full disk must not keep a saved page from opening.
  if (page) await writeNote(`client/${clientId}`, copy?.version).catch(() => {});
  return page;
}

/**
 * A file from the asking page's own copy, or else, such as another game's search index, from that game's.
 * @type {(url: string, clientId: string) => Promise<Response | undefined>}
 */
async function savedPart(url, clientId) {
  const path = pathOf(url);
  const own = await copyAt(`client/${clientId}`);
  const game = path.includes("/") ? path.split("/")[0] : "";
  return own && ((await savedFile(own, path)) ?? savedFile(await copyAt(`current/${game}`), path));
}

function notSavedPage() {
  const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>No signal</title><style>:root{color-scheme:light dark;font:1.1rem/1.5 system-ui;padding:1rem}</style>
<main><h1>No signal</h1><p>This page is not saved on this device. Open a game once with a signal, and all of it is.</p>
<p><a href="${SCOPE}" style="display:inline-block;padding:.6rem 0">All games</a></p></main>`;
  return new Response(html, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// Saving

/** @type {Map<string, Promise<boolean>>} */
const refreshing = new Map();

/**
 * A page has opened, or come back into view. Bring its game up to date, and then all else that is saved.
 * @param {string} game
 * @param {{id: string, postMessage: (news: import("./status.js").News) => void}} client
 */
async function visit(game, client) {
  const shown = await readNote(`client/${client.id}`);
  client.postMessage({ game, shown, saved: await readNote(`current/${game}`) });
  const upToDate = await refreshOnce(game);
  const saved = await readNote(`current/${game}`);
  if (upToDate && saved && !shown) await writeNote(`client/${client.id}`, saved);
  if (!upToDate) return client.postMessage({ game, shown, saved, failed: true });
  client.postMessage({ game, shown: shown ?? saved, saved });
  for (const other of await noteIds("current")) if (other !== game) await refreshOnce(other);
  await navigator.locks.request(FILES, sweep);
}

/**
 * Whether the game's copy now matches the site. The home page is part of what a game needs, so it is saved first.
 * @param {string} game
 * @returns {Promise<boolean>}
 */
async function refreshOnce(game) {
  if (game && !(await readNote("current/")) && !(await refreshOnce(""))) return false;
  const run = async () => navigator.locks.request(FILES, { mode: "shared" }, () => refresh(game));
  const pending =
    refreshing.get(game) ??
    run()
      .then(() => true)
      .catch(() => false)
      .finally(() => refreshing.delete(game));
  refreshing.set(game, pending);
  return pending;
}

/** @param {import("./status.js").News} news */
async function tellAll(news) {
  for (const client of await worker.clients.matchAll()) client.postMessage(news);
}

/** @param {string} path */
async function download(path) {
  const response = await fetch(addressOf(path), { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`, { cause: response.status });
  return response;
}

/** @type {(game: string) => Promise<Copy>} */
const published = async (game) => (await download(game ? `${game}/offline.json` : "offline.json")).json();

/** @type {(game: string) => Promise<void>} */
async function refresh(game) {
  const old = await copyAt(`current/${game}`);
  const copy = await published(game).catch(async (error) => {
    if (error.cause !== 404 || !game || (await (await download("games.json")).json()).includes(game)) throw error;
  });
  if (!copy) {
    await dropNote(`current/${game}`);
    return tellAll({ game, removed: true });
  }
  if (copy.version === old?.version) return;
  await saveFiles(copy, (progress) => tellAll({ game, progress }));
  await writeNote(`copy/${copy.version}`, copy);
  await writeNote(`current/${game}`, copy.version);
  await tellAll({ game, saved: copy.version });
}

/** @param {string} path */
const isPage = (path) => path === "" || path.endsWith("/");

/**
 * Store the files that are not stored yet, so that an unfinished download is taken up where it stopped.
 * @param {Copy} copy
 * @param {(share: number) => unknown} report
 */
async function saveFiles(copy, report) {
  const files = await caches.open(FILES);
  const paths = Object.keys(copy.files);

  /** @param {string} path */
  async function save(path) {
    const digest = copy.files[path];
    const stored = await files.match(fileKey(path, digest));
    // The first release's worker stored pages unchecked.
    if (stored && (!isPage(path) || (await isGenuine(path, await stored.blob(), digest)))) return;
    const body = await (await download(path)).blob();
    if (!(await isGenuine(path, body, digest))) throw new Error(`${path} is not the file that was built`);
    await files.put(fileKey(path, digest), new Response(body));
  }

  let next = 0;
  const lanes = Array.from({ length: DOWNLOADS_AT_ONCE }, async () => {
    while (next < paths.length) {
      if (next % 20 === 0) report(next / paths.length);
      await save(paths[next++]);
    }
  });
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}

/**
 * A host may add to a page, so a page is known by the digest that the build wrote at its end.
 * @type {(path: string, body: Blob, digest: string) => Promise<boolean>}
 */
async function isGenuine(path, body, digest) {
  if (isPage(path)) return (await body.text()).includes(digest);
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(digest);
}

/** Remove the copies that are neither current nor open in a page, and the files that only they used. */
async function sweep() {
  const pointers = (await noteIds("current")).map((game) => `current/${game}`);
  for (const id of await noteIds("client")) {
    if (await worker.clients.get(id)) pointers.push(`client/${id}`);
    else await dropNote(`client/${id}`);
  }
  const kept = await Promise.all(pointers.map(copyAt));
  const unused = (await noteIds("copy")).filter((version) => !kept.some((copy) => copy?.version === version));
  if (!unused.length) return;
  const used = new Set(kept.flatMap((copy) => Object.entries(copy?.files ?? {}).map((file) => fileKey(...file))));
  const files = await caches.open(FILES);
  for (const key of await files.keys()) if (!used.has(key.url)) await files.delete(key);
  for (const version of unused) await dropNote(`copy/${version}`);
}

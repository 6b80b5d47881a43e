// Asks the service worker to save this page's game, and tells the reader how that stands.

import { gameId, root, siteUrl } from "../core/site.js";
import { notify } from "../ui/notice.js";

/**
 * What the worker says about a game.
 * @typedef {object} News
 * @property {string} game
 * @property {string} [shown] The version that this page came from.
 * @property {string} [saved] The version that is stored whole.
 * @property {number} [progress] The share of a download that is done.
 * @property {boolean} [failed] The site could not be reached, or the download could not be finished.
 * @property {boolean} [removed] The site no longer has the game.
 * @property {boolean} [retired] The address now serves a site that is being edited.
 */

const RELOAD = { Reload: () => location.reload() };

/** @type {string | undefined} */
let shown;
/** @type {string | undefined} */
let saved;
let behind = false;
/** @type {string | undefined} */
let lastNotice;

/** @type {(state: string, text: string) => void} */
function show(state, text) {
  for (const place of document.querySelectorAll(".rs-offline, .rs-saved")) {
    place.setAttribute("data-state", state);
    if (place.textContent !== text) place.textContent = text;
  }
}

/** @type {(text: string, actions?: Record<string, () => unknown>) => void} */
function notifyOnce(text, actions) {
  if (lastNotice !== text) notify("offline", text, actions);
  lastNotice = text;
}

/** @param {News} news */
function hear(news) {
  if (news.retired) return location.reload();
  if (news.game !== gameId) return;
  if (news.removed) return notifyOnce("This game has been moved or removed. Reload to leave the saved copy.", RELOAD);
  shown ??= news.shown;
  if (news.progress !== undefined) {
    behind = Boolean(saved);
    return show(
      "saving",
      `${saved ? "Fetching new rules" : "Saving for offline use"}: ${Math.floor(news.progress * 100)}%`,
    );
  }
  if (news.saved !== saved) behind = false;
  saved = news.saved;
  if (shown && saved && shown !== saved) {
    notifyOnce("The rules have been updated. Reload to see the new version.", RELOAD);
  } else if (shown && behind && news.failed) {
    notifyOnce("There are newer rules, but they could not be fetched. You are reading the earlier version.");
  }
  if (shown && saved) show("ready", gameId ? "Ready offline" : "Games you open work offline");
  else if (news.failed) show("failed", "Not saved for offline use yet");
}

async function keepSaved() {
  const workers = navigator.serviceWorker;
  workers.onmessage = (event) => hear(event.data);
  // Not `workers.ready`, which may be the worker of another site further up the same origin.
  const known = await workers.getRegistration(root);
  const registration = known?.scope === root.href ? known : await workers.register(siteUrl("service-worker.js"));
  // In Firefox a new worker can take control before the registration calls it active.
  const tell = () =>
    (registration.active ?? registration.waiting ?? registration.installing)?.postMessage({ game: gameId });
  const ask = () => document.hidden || tell();
  if (registration.active) registration.update().catch(() => {}); // It fails whenever there is no signal.
  workers.addEventListener("controllerchange", ask);
  document.addEventListener("visibilitychange", ask);
  addEventListener("online", ask);
  tell();
}

/** A site that is being edited must never be answered from a saved copy. */
async function removeWorkers() {
  const registrations = await navigator.serviceWorker.getRegistrations();
  await Promise.all(registrations.map((registration) => registration.unregister()));
  for (const name of await caches.keys()) if (name.startsWith("rulesite:")) await caches.delete(name);
  if (registrations.length && navigator.serviceWorker.controller) location.reload();
}

const live = document.querySelector('meta[name="rulesite-live"]');
(live ? removeWorkers() : keepSaved()).catch(() => live || show("failed", "Cannot save for offline use"));

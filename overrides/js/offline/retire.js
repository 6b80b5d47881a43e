// The service worker of a site that is being edited. Nothing registers it: a browser that holds the worker of a built
// site at the same address finds this one as its update, and is then shown the live pages and not its saved ones.

{
  const retiring = /** @type {any} */ (self);

  const retire = async () => {
    await retiring.registration.unregister();
    for (const client of await retiring.clients.matchAll()) client.navigate(client.url.split("#")[0]);
  };

  retiring.addEventListener("install", () => retiring.skipWaiting());
  retiring.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(retire()));
}

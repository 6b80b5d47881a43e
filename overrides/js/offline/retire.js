// The service worker of a site that is being edited. Nothing registers it: a browser that holds the worker of a built
// site at the same address finds this one as its update. It acts as it installs, since activation can wait for minutes.
// With its copies gone the old worker can only fetch the live pages, and the first of those removes both workers.

self.addEventListener("install", (/** @type {any} */ event) => {
  const { clients, registration } = event.target;
  const retire = async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith("rulesite:") && name.endsWith(registration.scope)) await caches.delete(name);
    }
    for (const client of await clients.matchAll({ includeUncontrolled: true })) client.postMessage({ retired: true });
  };
  event.waitUntil(retire());
});

/** The service worker. It keeps every file of one version, so that the site needs no network. */

import { checkStatus, loadWhole } from "../whole";

declare const self: ServiceWorkerGlobalScope;
declare const DIGESTS: Record<string, string>;
declare const VERSION: string;

// Several copies of the site may share one origin.
const PREFIX = `clew ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;
const PAGE = "index.html";

async function fetchFile(url: string, integrity: string) {
  return checkStatus(await fetch(url, { cache: "no-cache", integrity }));
}

/** Some hosts add to every page, so its digest says nothing. */
async function fetchPage(url: string) {
  const response = await fetchFile(url, "");
  if (!(await response.clone().text()).includes("</html>")) throw new Error("it is cut short");
  return response;
}

/** One damaged file fails it all, and the next visit begins again. */
async function install() {
  const fetching = Object.entries(DIGESTS).map(async ([name, digest]) => {
    const load = (url: string) => (name === PAGE ? fetchPage(url) : fetchFile(url, digest));
    return [name, await loadWhole(name, load)] as const;
  });
  const files = await Promise.all(fetching);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request) {
  const url = new URL(request.url);
  const kept = await caches.match(url.pathname.replace(/\/$/, `/${PAGE}`), { cacheName: CACHE });
  // A host may redirect index.html to its folder, and no page is shown from a redirected response.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

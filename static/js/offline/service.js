// The service worker. The server comes first, except for a match that is being played on this phone.

const MATCH = /^\/leagues\/[^/]+\/matches\/\d+\//;
const KEPT = /^\/(static|messages|offline\/files)\//;
const THIS_PHONE = "/offline/";
// How long a page may take before its copy is shown.
const PATIENCE_MS = 4000;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin) return;
  if (request.mode === "navigate") {
    if (request.method === "GET") event.respondWith(page(request));
    else if (pathname === "/sign-out/") event.waitUntil(forgetPerson());
  } else if (request.destination === "image" || KEPT.test(pathname)) {
    event.respondWith(keptFile(request.url).catch(() => null).then((kept) => kept ?? fetch(request)));
  } else if (MATCH.test(pathname)) {
    event.respondWith(aboutAMatch(request, pathname.match(MATCH)[0], event.clientId));
  }
});

// Broken storage must never keep a page from the server.
const find = (shelf, key) => shelf.get(key).catch(() => null);

function shown({ html, policy }, mark) {
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy };
  return new Response(html.replace("<html", `<html ${mark}`), { headers });
}

async function page(request) {
  const { pathname, search } = new URL(request.url);
  const log = await ownLog(pathname).catch(() => null);
  if (log) return shown({ ...log.kit, html: log.screen }, "data-on-phone");
  const fresh = fetch(request).catch(() => null);
  const copy = (await find(shelves.kits, pathname)) ?? (await find(shelves.pages, pathname + search));
  const late = new Promise((resolve) => copy && setTimeout(resolve, PATIENCE_MS));
  const reply = await Promise.race([fresh, late]);
  // See wire.js for the header.
  if (reply && (reply.type === "opaqueredirect" || reply.headers.has("Turfwar"))) return reply;
  const instead = copy ?? (await find(shelves.pages, THIS_PHONE));
  return instead ? shown(instead, `data-kept="${instead.at}"`) : reply ?? Response.error();
}

// A service worker cannot start a worker, so the page that asked runs the rules (playing.js).
async function aboutAMatch(request, match, clientId) {
  const page = (await ownLog(match).catch(() => null)) && (await clients.get(clientId));
  if (!page || new URL(page.url).pathname !== match) return fetch(request);
  const { pathname, search } = new URL(request.url);
  const fields = request.method === "POST" ? [...(await request.clone().formData())] : null;
  const { port1, port2 } = new MessageChannel();
  const answered = new Promise((resolve) => { port1.onmessage = ({ data }) => resolve(data); });
  const path = pathname.slice(match.length) + search;
  page.postMessage({ path, fields, htmx: request.headers.has("HX-Request") }, [port2]);
  const reply = await answered;
  // The log was sent meanwhile.
  if (!reply) return fetch(request);
  return new Response(reply.body || null, { status: reply.status, headers: { ...reply.headers, Turfwar: "1" } });
}

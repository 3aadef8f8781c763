// What a phone keeps, for its pages and its service worker alike.
//   pages: {html, policy, stamp, at} by path      kits: a match's kit, by the match's path
//   logs: a match played here and not yet sent    notes: whose phone it is, and what it is ready for
// Scripts, styles and the runtime are in the cache FILES, and uploaded crests in PICTURES.

const FILES = "turfwar";
const PICTURES = "turfwar-pictures";

const shelves = (() => {
  const names = ["pages", "kits", "logs", "notes"];
  let opened;
  const open = () => (opened ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("turfwar", 1);
    opening.onupgradeneeded = () => names.forEach((name) => opening.result.createObjectStore(name));
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  }));

  // iOS drops a connection in the background without a word, so a failure gets one new one.
  // Each piece of work is one read or one write, which does no harm if it is done twice.
  async function run(...job) {
    const used = open();
    try {
      return await attempt(used, ...job);
    } catch {
      if (opened === used) opened = null;
      used.then((connection) => connection.close(), () => {});
      return attempt(open(), ...job);
    }
  }

  async function attempt(connection, name, mode, work) {
    // A log is on the disk before its write resolves, so that a flat battery loses nothing.
    const transaction = (await connection).transaction(name, mode, { durability: name === "logs" ? "strict" : "relaxed" });
    const asked = work(transaction.objectStore(name));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(asked.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  return Object.fromEntries(names.map((name) => [name, {
    get: (key) => run(name, "readonly", (shelf) => shelf.get(key)),
    all: () => run(name, "readonly", (shelf) => shelf.getAll()),
    put: (key, value) => run(name, "readwrite", (shelf) => shelf.put(value, key)),
    remove: (key) => run(name, "readwrite", (shelf) => shelf.delete(key)),
    clear: () => run(name, "readwrite", (shelf) => shelf.clear()),
  }]));
})();

// On signing out. A log stays until it is sent, marked as that person's.
async function forgetPerson() {
  const person = await shelves.notes.get("person");
  await navigator.locks.request("turfwar-logs", async () => {
    for (const log of person ? await shelves.logs.all() : []) await shelves.logs.put(log.kit.path, { person, ...log });
  });
  await Promise.all([forgetPages(), shelves.notes.remove("person")]);
}

const forgetPages = () => Promise.all([shelves.pages.clear(), shelves.kits.clear(), caches.delete(PICTURES)]);

// Anybody's log is sent, but only its own coach can read it, add to it or discard it.
const isOwn = async (log) => !log.person || log.person === (await shelves.notes.get("person"));

async function ownLog(path) {
  const log = await shelves.logs.get(path);
  return log && (await isOwn(log)) ? log : null;
}

const keptFile = (url) => caches.match(url, { ignoreVary: true });

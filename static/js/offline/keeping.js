// While there is signal: keeping a coach's pages on the phone, and their matches too if they have asked.
// sending.js says when.

const keeping = (() => {
  const { worker: workerUrl, list: listUrl, signedIn } = document.getElementById("phone-news").dataset;
  // A match that is not on the list, such as one that a commissioner opened, is kept for this long.
  const UNLISTED_MS = 2 * 24 * 3600 * 1000;
  const CUT_SHORT = gettext("The download was interrupted.");
  const CRASHED = gettext("The browser closed the page while it tested the rules. Updating the browser may help.");
  // In localStorage while the rules are first tried. It is still there only after a crash.
  const TRYING = "turfwar-trying";
  const changed = () => dispatchEvent(new Event("phone-changed"));
  // `list` is the server's last word, and `progress` runs from 0 to 1 while the runtime is fetched.
  const state = { list: null, progress: null, fault: "" };

  // Null for no answer, or for one that is not the server's.
  async function get(url, options = {}) {
    const reply = await fetch(url, { signal: AbortSignal.timeout(15000), ...options }).catch(() => null);
    return reply?.headers.has("Turfwar") ? reply : null;
  }

  const jsonOf = (reply) => (reply?.ok && !reply.redirected ? reply.json().catch(() => null) : null);

  async function register() {
    if (!navigator.serviceWorker || !navigator.locks) return null;
    const known = await navigator.serviceWorker.getRegistration().catch(() => null);
    return known ?? (signedIn && navigator.serviceWorker.register(workerUrl).catch(() => null));
  }

  async function readList() {
    const reply = await get(listUrl);
    const list = await jsonOf(reply);
    if (!list) return null;
    list.policy = reply.headers.get("Content-Security-Policy");
    if (!list.person) {
      // A page that was being fetched at a sign-out may have been kept after it.
      // A login that has merely run out leaves its coach the match that they are playing.
      await forgetPages();
    } else if (list.person !== (await shelves.notes.get("person"))) {
      await forgetPerson();
      await shelves.notes.put("person", list.person);
    }
    return (state.list = list);
  }

  async function keepFiles(urls, onBytes = () => {}) {
    const cache = await caches.open(FILES);
    for (const url of urls) {
      if (await keptFile(url)) continue;
      const reply = await fetch(url).catch(() => null);
      // A page in its place is a wifi portal's, or the one to sign in.
      if (!reply?.ok || reply.headers.get("Content-Type").startsWith("text/html")) throw new Error(CUT_SHORT);
      const reader = reply.clone().body.getReader();
      const counting = async () => {
        for (let part; !(part = await reader.read()).done; ) onBytes(part.value.length);
      };
      await Promise.all([cache.put(url, reply), counting()]);
    }
  }

  // A crest's address changes with its picture.
  async function keepPictures(html) {
    for (const [, url] of html.matchAll(/<img [^>]*src="(\/leagues\/[^"]+\?v=\w+)"/g)) {
      if (!(await keptFile(url))) await (await caches.open(PICTURES)).add(url).catch(() => {});
    }
  }

  const inOldLanguage = (copy) => copy.languageStamp !== state.list.languageStamp;

  async function keepPages({ pages, policy, languageStamp }) {
    const held = new Map((await shelves.pages.all()).map((page) => [page.path, page]));
    for (const [path, stamp] of Object.entries(pages)) {
      let page = held.get(path);
      held.delete(path);
      if (page?.stamp !== stamp || inOldLanguage(page)) {
        const reply = await get(path, { headers: { "Turfwar-Copy": "1" } });
        if (!reply?.ok || reply.redirected) continue;
        page = { path, stamp, policy, languageStamp, html: await reply.text() };
        await keepPictures(page.html);
      }
      await shelves.pages.put(path, { ...page, at: Date.now() });
    }
    for (const path of held.keys()) await shelves.pages.remove(path);
  }

  // `ahead` is how far the server's clock is ahead of the phone's.
  const putKit = (kit, stamp) => shelves.kits.put(kit.path, {
    ...kit, stamp, policy: state.list.policy, languageStamp: state.list.languageStamp,
    at: Date.now(), ahead: kit.made - Date.now(),
  });

  // A kit from release 1.1.0 needs no language's file.
  const canPlay = (ready, { code, needs = [] }) => ready?.code === code && needs.every((name) => ready.files[name]);

  async function keepKit(url, stamp) {
    const kit = await jsonOf(await get(url));
    const held = kit && (await shelves.kits.get(kit.path));
    // The old kit stays until the new one's rules and language have come, since only it can be played.
    const ready = await shelves.notes.get("ready");
    const fits = kit && (!ready || canPlay(ready, kit));
    if (fits && state.list?.person && !(held?.made > kit.made)) await putKit(kit, stamp);
    changed();
    if (kit) await keepPictures(kit.html);
  }

  async function keepKits({ kits, runtime }) {
    for (const { path, url, stamp } of kits) {
      const held = await shelves.kits.get(path);
      if (held?.stamp !== stamp || held.code !== runtime.code || inOldLanguage(held)) await keepKit(url, stamp);
      else await shelves.kits.put(path, { ...held, at: Date.now() });
    }
    for (const held of await shelves.kits.all()) {
      if (kits.some((kit) => kit.path === held.path)) continue;
      if (Date.now() - held.at > UNLISTED_MS) await shelves.kits.remove(held.path);
      else if (held.url && inOldLanguage(held)) await keepKit(held.url);
    }
  }

  // Resolves with the worker's reply. The first message starts Python.
  function startPython(files, zones) {
    const worker = new Worker(files["python.js"], { type: "module" });
    const broken = new Promise((_, reject) => {
      worker.onerror = () => reject(new Error(gettext("The rules did not start.")));
    });
    const call = (message) => Promise.race([broken, new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => (data.fault ? reject(new Error(data.fault)) : resolve(data.reply));
      worker.postMessage({ files, zones, touchPoints: navigator.maxTouchPoints, ...message }, [port2]);
    })]);
    return { call, stop: () => worker.terminate() };
  }

  async function holdsAll(ready) {
    return Boolean(ready) && (await Promise.all(Object.values(ready.files).map(keptFile))).every(Boolean);
  }

  function stopTrying() {
    removeEventListener("pagehide", stopTrying);
    localStorage.removeItem(TRYING);
  }

  // The oldest browsers that Pyodide supports. Every browser on iOS has that system's Safari inside.
  function isTooOld(agent = navigator.userAgent) {
    const [, chromeOrFirefox] = agent.match(/(?:Chrome|Firefox)\/(\d+)/) ?? [];
    if (chromeOrFirefox) return Number(chromeOrFirefox) < 112;
    const [, major, minor] = agent.match(/Version\/(\d+)\.(\d+)/) ?? agent.match(/ OS (\d+)_(\d+)/) ?? [];
    return Number(major) < 16 || (Number(major) === 16 && Number(minor) < 4);
  }

  // The phone is ready only once it has run the rules, which also leaves them compiled.
  async function keepRuntime(runtime, kitUrl) {
    const ready = await shelves.notes.get("ready");
    if (ready?.code === runtime.code && (await holdsAll(ready))) {
      // A language may be new. The old ones stay, for the kits that are still in them.
      await keepFiles(Object.values(runtime.files));
      return shelves.notes.put("ready", { ...runtime, files: { ...ready.files, ...runtime.files } });
    }
    if (!kitUrl) return;
    if (localStorage.getItem(TRYING)) {
      stopTrying();
      await Promise.all([shelves.notes.remove("wanted"), shelves.notes.remove("ready")]);
      throw new Error(CRASHED);
    }
    let bytes = 0;
    const show = (more) => {
      state.progress = Math.min((bytes += more) / runtime.unpacked, 1);
      changed();
    };
    show(0);
    await keepFiles(Object.values(runtime.files), show);
    show(Infinity);
    const kit = await jsonOf(await get(kitUrl));
    if (!kit) throw new Error(CUT_SHORT);
    const python = startPython(runtime.files, kit.zones);
    const asked = { kit: kit.sealed, speech: kit.speech, steps: [], host: location.host, path: "" };
    localStorage.setItem(TRYING, "yes");
    addEventListener("pagehide", stopTrying);
    await python.call({ asked, compile: true }).finally(() => {
      python.stop();
      stopTrying();
    });
    await shelves.notes.put("ready", runtime);
    await putKit(kit);
  }

  // A waiting log needs the release that it was begun with.
  async function dropOldFiles({ assets, runtime }) {
    if ((await shelves.logs.all()).length) return;
    const ready = await shelves.notes.get("ready");
    if (ready && ready.code !== runtime?.code) return;
    const wanted = [...assets, ...Object.values(ready?.files ?? {})];
    const cache = await caches.open(FILES);
    for (const { url } of await cache.keys()) {
      if (!wanted.some((each) => url.startsWith(location.origin + each))) await cache.delete(url);
    }
  }

  async function keep(list) {
    const wanted = list.runtime && !isTooOld() && (await shelves.notes.get("wanted"));
    const openMatch = document.getElementById("ready")?.dataset.kit;
    // A match's page is opened at the table, on a thin line, so it fetches only for a phone that has
    // nothing in its reader's language.
    const pages = await shelves.pages.all();
    if (document.querySelector(".match-page") && !wanted && pages.length && !pages.some(inOldLanguage)) return;
    await keepFiles(list.assets);
    await keepPages(list);
    if (wanted) {
      await keepRuntime(list.runtime, openMatch ?? list.kits[0]?.url);
      await keepKits(list);
    }
    await dropOldFiles(list);
  }

  const refresh = (list) => navigator.locks.request("turfwar-keeping", async () => {
    state.fault = "";
    await keep(list).catch((error) => { state.fault = error.message.trim().split("\n").at(-1); });
    state.progress = null;
    changed();
  });

  return { state, changed, get, register, readList, refresh, keepKit, putKit, canPlay, holdsAll, isTooOld, startPython };
})();

// On a match's page: Keep ready for no signal, and Play on this phone. While a match is on the phone
// the page works as ever, and the service worker brings its requests here instead of to the server.

(() => {
  const [panel, offer] = ["ready", "offer"].map(byId);
  const path = location.pathname;
  const onPhone = "onPhone" in document.documentElement.dataset;
  let unreachable = "kept" in document.documentElement.dataset;
  // As MOST_EARLIER in rules/logs.py.
  const MOST_EARLIER = 8;
  const megabytes = new Intl.NumberFormat(document.documentElement.lang, {
    style: "unit", unit: "megabyte", minimumFractionDigits: 1, maximumFractionDigits: 1,
  });
  let python;
  let warm = false;
  let latestPoll;

  async function readyKit() {
    const [ready, kit] = await Promise.all([shelves.notes.get("ready"), shelves.kits.get(path)]);
    return kit && keeping.canPlay(ready, kit) && (await keeping.holdsAll(ready)) ? { kit, files: ready.files } : null;
  }

  async function stateOfThePhone() {
    if (!isSecureContext) return "insecure";
    if (keeping.isTooOld()) return "old";
    if (!(await phone.available)) return "unable";
    if (onPhone) return warm ? "playing" : "warming";
    const { list, progress, fault } = keeping.state;
    if (progress !== null) return "fetching";
    if (await readyKit()) return "ready";
    if (!list?.person) return "";
    if (!list.runtime) return "absent";
    return (await shelves.notes.get("wanted")) && !fault ? "fetching" : "ask";
  }

  let turn = 0;

  async function show() {
    const mine = ++turn;
    const state = await stateOfThePhone();
    const kit = unreachable && state === "ready" && !(await shelves.logs.get(path)) && (await readyKit())?.kit;
    if (mine !== turn) return;
    const { list, progress, fault } = keeping.state;
    panel.hidden = !state;
    // Only the words that are true are in the page.
    if (panel.dataset.state !== state) {
      const words = document.querySelector(`template[data-state="${state}"]`);
      panel.replaceChildren(words?.content.cloneNode(true) ?? "");
      panel.dataset.state = state;
    }
    const fill = (name, text) => panel.querySelector(`[data-${name}]`)?.replaceChildren(text);
    fill("size", megabytes.format(list?.runtime?.download / 1e6));
    fill("fault", fault && interpolate(gettext("That did not work. %(why)s"), { why: fault }, true));
    fill("doing", progress === 1 ? gettext("Testing the rules…") : gettext("Downloading the rules…"));
    panel.querySelector("progress")?.setAttribute("value", progress ?? 0);

    offer.hidden = !kit;
    offer.querySelector("[data-behind]").hidden = !(kit?.entries < Number(byId("now").dataset.have));
    // An open sheet covers everything that is not inside it.
    const home = sheet.open ? sheet : byId("main");
    if (offer.parentElement !== home) home.append(offer);
  }

  // The kit follows the match tap by tap, since the signal can go at any moment.
  let following = Promise.resolve();

  function follow(afresh) {
    following = following.then(async () => {
      if (onPhone || !keeping.state.list?.runtime || !(await shelves.notes.get("wanted"))) return;
      const kit = await shelves.kits.get(path);
      const behind = kit?.revision !== Number(byId("now").dataset.revision);
      if (afresh || behind) await keeping.keepKit(panel.dataset.kit);
    }).catch(() => {});
  }

  panel.addEventListener("click", async ({ target }) => {
    if (!target.closest("button")) return;
    navigator.storage?.persist?.();
    await shelves.notes.put("wanted", true);
    keeping.state.fault = "";
    show();
    await keeping.refresh(keeping.state.list);
    follow();
  });

  offer.addEventListener("click", async ({ target }) => {
    if (target.closest("[data-wait]")) offer.classList.add("put-off");
    if (!target.closest("[data-play]")) return;
    await phone.withLogs(async () => {
      const ready = await readyKit();
      if (!ready || (await shelves.logs.get(path))) return;
      await shelves.logs.put(path, { id: crypto.randomUUID(), ...ready, steps: [], screen: ready.kit.html });
    });
    location.reload();
  });

  document.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    // The page itself gives up a poll when a tap is sent.
    if (sending && xhr.status === 0 && xhr === latestPoll) return;
    const answered = answerOf(xhr) && xhr.status !== 503;
    if (answered) {
      offer.classList.remove("put-off");
      follow();
    }
    if (unreachable !== !answered) {
      unreachable = !answered;
      show();
    }
  });

  document.addEventListener("htmx:beforeRequest", ({ detail: { xhr, elt } }) => {
    if (elt.id === "poller") latestPoll = xhr;
    else offer.classList.remove("put-off");
  });
  // A tap may have to wait for the rules to warm up.
  document.addEventListener("htmx:configRequest", ({ detail }) => { if (onPhone) detail.timeout = 0; });
  // A poll that brings a change but no entry may mean that another phone's log has arrived.
  let entries = byId("now").dataset.have;
  document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
    if (target !== live) return;
    if (detail.requestConfig.verb === "get" && entries === byId("now").dataset.have) phone.checkSoon();
    entries = byId("now").dataset.have;
  });
  sheet.addEventListener("close", show);
  document.addEventListener("htmx:afterSwap", ({ target }) => target === sheetBody && show());

  const pythonFor = (log) => (python ??= keeping.startPython(log.files, log.kit.zones));

  async function run(log, request) {
    const at = Math.max(Math.round(Date.now() + log.kit.ahead), 0);
    const { sealed: kit, speech } = log.kit;
    const asked = { kit, speech, steps: log.steps, after: log.after, host: location.host, at, ...request };
    return pythonFor(log).call({ asked });
  }

  // The matches of its league that were played on this phone, and that the league has not seen.
  async function playedBefore({ kit }) {
    const latest = (await phone.logsInOrder()).findLast((log) => (
      log.kit.path !== kit.path && log.kit.send === kit.send && log.kit.code === kit.code
      && phone.begunAt(log) && !log.why && !log.choice));
    const after = latest ? [...(latest.after ?? []), { kit: latest.kit.sealed, steps: latest.steps }] : [];
    return after.length > MOST_EARLIER ? [] : after;
  }

  // Until it begins, a match starts from what those have left. Resolves with whether that has changed.
  const followEarlierMatches = () => phone.withLogs(async () => {
    const log = await shelves.logs.get(path);
    const after = log && !phone.begunAt(log) ? await playedBefore(log) : [];
    if (!after.length || JSON.stringify(after) === JSON.stringify(log.after)) return false;
    const { body } = await run({ ...log, after }, { path: "" });
    await shelves.logs.put(path, { ...log, after, screen: body });
    return true;
  });

  // The wait for Python is outside the lock, or it would hold up sending.
  async function answer(request, reply) {
    const log = await shelves.logs.get(path);
    if (log) await pythonFor(log).call({});
    if (await followEarlierMatches()) return location.reload();
    return answerInTurn(request, reply);
  }

  // A step is stored before it is shown. The whole page is then stored too, to be shown after a reload.
  const answerInTurn = (request, reply) => phone.withLogs(async () => {
    let log = await ownLog(path);
    if (!log) return reply(null);
    const response = await run(log, request);
    if (response.step) await shelves.logs.put(path, (log = { ...log, steps: [...log.steps, response.step] }));
    reply(response);
    if (log.steps.length !== (log.screenAt ?? 0)) {
      const { body } = await run(log, { path: "" });
      await shelves.logs.put(path, { ...log, screen: body, screenAt: log.steps.length });
    }
  });

  function failure(error) {
    console.error(error);
    python?.stop();
    python = null;
    const words = gettext("This phone could not save that. All that was shown before is safe.");
    const body = `<p class="notice bad" data-passing><span data-words>${words}</span></p>`;
    return { status: 500, headers: { "HX-Retarget": "#trouble" }, body };
  }

  navigator.serviceWorker?.addEventListener("message", ({ data, ports: [port] }) => {
    const reply = (response) => port.postMessage(response);
    answer(data, reply).catch((error) => reply(failure(error)));
  });

  // The match goes on as an ordinary one, as soon as no form is being filled in.
  addEventListener("log-gone", ({ detail }) => {
    if (!onPhone || detail.path !== path) return;
    const leave = () => {
      if (sheet.open || sending) return setTimeout(leave, 300);
      if (detail.page === path) location.reload();
      else location.assign(detail.page);
    };
    leave();
  });

  let listed = false;
  addEventListener("phone-changed", () => {
    if (keeping.state.list && !listed) follow((listed = true));
    show();
  });
  show();
  if (onPhone) {
    answer({ path: "" }, () => {
      warm = true;
      show();
    }).catch(failure);
  }
})();

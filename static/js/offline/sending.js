// Sending what was played with no signal as soon as there is some, and saying so on every page.

const phone = (() => {
  const news = document.getElementById("phone-news");
  const EAGER_MS = 5000;
  const RESTING_MS = 5 * 60 * 1000;
  // A log that was not taken is sent again after this long, or at the next page.
  const AGAIN_MS = 60 * 1000;
  const tabs = new BroadcastChannel("turfwar");
  const { lang, dataset: { kept } } = document.documentElement;
  const heldBack = new Map();
  let [reachable, checking, checked] = [false, false, 0];

  // One tab at a time changes a log.
  const withLogs = (work) => navigator.locks.request("turfwar-logs", work);

  const fileOf = ({ id, kit, steps, after }) => new File(
    [JSON.stringify({ format: "turfwar-phone-log-1", id, kit: kit.sealed, steps, after })], `${kit.title}.json`);

  // A match has begun once something has happened in it. Typing an order is nothing yet.
  const begunAt = (log) => log.steps.find((step) => step.told.length || step.dice.length || step.refused)?.at;

  // The logs in the order played, and then those that have not begun.
  async function logsInOrder() {
    const time = (log) => begunAt(log) ?? Number.MAX_SAFE_INTEGER;
    return (await shelves.logs.all()).sort((one, other) => time(one) - time(other));
  }

  async function post(log) {
    const body = new FormData();
    body.set("log", fileOf(log));
    body.set("csrfmiddlewaretoken", document.cookie.match(/\bcsrftoken=([^;]+)/)?.[1]);
    const reply = await keeping.get(log.kit.send, { method: "POST", body, signal: AbortSignal.timeout(60000) });
    if (!reply || reply.redirected) return null;
    if (reply.ok || reply.status === 422) return reply.json().catch(() => null);
    if (reply.status >= 500) return { why: gettext("The server failed. It will be tried again.") };
    if (reply.status === 413) return { why: gettext("The log is too large.") };
    return { why: gettext("This account cannot send it to its league.") };
  }

  // Resolves with whether the server answered.
  async function send(log) {
    const { path } = log.kit;
    const reply = log.steps.length ? await post(log) : { standing: "counted", page: path };
    if (!reply) return false;
    await withLogs(async () => {
      const now = await shelves.logs.get(path);
      if (now?.id !== log.id) return;
      if (reply.why || reply.standing === "waiting") {
        heldBack.set(path, Date.now());
        return shelves.logs.put(path, { ...now, why: reply.why, choice: reply.page });
      }
      // If it has grown meanwhile, the rest goes next time.
      if (now.steps.length > log.steps.length) return;
      if (reply.kit) await keeping.putKit(reply.kit);
      await letGo(path, reply.page);
    });
    return true;
  }

  async function letGo(path, page) {
    await shelves.logs.remove(path);
    tabs.postMessage({ path, page });
    dispatchEvent(new CustomEvent("log-gone", { detail: { path, page } }));
  }

  tabs.onmessage = ({ data: detail }) => {
    dispatchEvent(new CustomEvent("log-gone", { detail }));
    keeping.changed();
  };

  async function check() {
    if (checking || document.hidden) return;
    checking = true;
    try {
      const list = await keeping.readList();
      [reachable, checked] = [Boolean(list), Date.now()];
      keeping.changed();
      if (!list?.person) return;
      for (const log of await logsInOrder()) {
        if (Date.now() - heldBack.get(log.kit.path) < AGAIN_MS) continue;
        // A later match must not overtake one that did not get through.
        if (!(await send(log))) return;
      }
      keeping.refresh(list);
    } finally {
      checking = false;
      keeping.changed();
    }
  }

  function ago(time) {
    const minutes = Math.max((Date.now() - time) / 60000, 0);
    const [unit, size] = [["day", 1440], ["hour", 60]].find(([, size]) => minutes >= size) ?? ["minute", 1];
    return minutes < 1 ? gettext("just now") : new Intl.RelativeTimeFormat(lang).format(-Math.floor(minutes / size), unit);
  }

  function notice(words, href, label, tone = "") {
    const line = Object.assign(document.createElement("p"), { className: `notice ${tone}`, textContent: `${words} ` });
    if (href) line.append(Object.assign(document.createElement("a"), { href, textContent: label }));
    return line;
  }

  async function aboutLog(log) {
    const { kit: { title, path }, why, choice } = log;
    if (keeping.state.list?.person && !(await isOwn(log))) {
      return notice(gettext("Another coach’s match is waiting on this phone. That coach can sign in to send it."));
    }
    const isOpen = path === location.pathname;
    const about = (here, elsewhere) => (isOpen ? here : interpolate(elsewhere, { match: title }, true));
    const waits = about(gettext("This match is waiting on this phone."), gettext("%(match)s is waiting on this phone."));
    if (why) {
      const refused = interpolate(gettext("It was not accepted: %(why)s"), { why }, true);
      return notice(`${waits} ${refused}`, news.dataset.page, gettext("Save it as a file"), "bad");
    }
    if (choice) {
      const undecided = gettext("The league has it, but somebody must choose which log counts.");
      return notice(`${waits} ${undecided}`, choice, gettext("See both"));
    }
    if (reachable && !keeping.state.list.person) {
      return notice(waits, `${news.dataset.signIn}?next=${path}`, gettext("Sign in to send it"));
    }
    const forSignal = about(
      gettext("This match is waiting on this phone for signal."),
      gettext("%(match)s is waiting on this phone for signal."),
    );
    return notice(forSignal, !isOpen && path, gettext("Open the match"));
  }

  async function show() {
    const logs = await shelves.logs.all();
    const lines = await Promise.all(logs.map(aboutLog));
    for (const { words, url } of keeping.state.list?.choices ?? []) {
      if (url === location.pathname || logs.some((log) => log.choice === url)) continue;
      lines.push(notice(words, url, gettext("See both")));
    }
    // A match's page catches up by itself.
    if (kept && !(reachable && document.getElementById("live"))) {
      const age = interpolate(gettext("This page was saved on this phone %(ago)s."), { ago: ago(kept) }, true);
      const noSignal = gettext("No signal.");
      lines.unshift(reachable ? notice(age, location.href, gettext("Load it again")) : notice(`${noSignal} ${age}`));
    }
    if (lines.map((line) => line.outerHTML).join("") !== news.innerHTML) news.replaceChildren(...lines);
  }

  const available = keeping.register().then((registration) => {
    if (!registration) return false;
    addEventListener("phone-changed", show);
    addEventListener("online", check);
    document.addEventListener("visibilitychange", check);
    setInterval(async () => {
      const eager = !reachable || (await shelves.logs.all()).length;
      if (eager || Date.now() - checked > RESTING_MS) check();
    }, EAGER_MS);
    show();
    check();
    return true;
  });

  const checkSoon = () => { checked = 0; };

  return { available, check, checkSoon, withLogs, letGo, fileOf, begunAt, logsInOrder, ago };
})();

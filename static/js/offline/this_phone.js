// The page that lists what this phone holds. It is also shown in place of any that it does not.

(async () => {
  const titleOf = (html) => new DOMParser().parseFromString(html, "text/html").title;
  // Two teams meet more than once, so their names alone do not tell which match is tonight's.
  const nameOf = (kit) => [kit.billing, kit.title].filter(Boolean).join(": ");
  const { lang } = document.documentElement;
  const byName = (one, other) => nameOf(one).localeCompare(nameOf(other), lang, { numeric: true });

  function row(href, words, at) {
    const item = document.getElementById("kept-page").content.cloneNode(true);
    Object.assign(item.querySelector("a"), { href, textContent: words });
    item.querySelector("span").textContent = phone.ago(at);
    return item;
  }

  function card(log) {
    const item = document.getElementById("kept-log").content.cloneNode(true);
    const file = phone.fileOf(log);
    item.querySelector("h3").textContent = log.kit.title;
    item.querySelector("[data-steps]").textContent = log.steps.length.toLocaleString(lang);
    item.querySelector("[data-open]").href = log.kit.path;
    Object.assign(item.querySelector("[data-save]"), { href: URL.createObjectURL(file), download: file.name });
    item.querySelector("[data-discard]").onclick = async () => {
      const question = gettext("Discard %(match)s? Whatever has not reached the league will be lost.");
      if (!confirm(interpolate(question, { match: log.kit.title }, true))) return;
      await phone.withLogs(() => phone.letGo(log.kit.path, log.kit.path));
      keeping.changed();
    };
    return item;
  }

  let shown;

  async function show() {
    const [waiting, kits, pages] = await Promise.all([shelves.logs.all(), shelves.kits.all(), shelves.pages.all()]);
    const own = await Promise.all(waiting.map(isOwn));
    const logs = waiting.filter((_, index) => own[index]);
    const now = JSON.stringify([logs.map((log) => [log.id, log.steps.length]), kits.length, pages.length]);
    if (now === shown) return;
    shown = now;
    const parts = {
      logs: logs.map(card),
      kits: kits.sort(byName).map((kit) => row(kit.path, nameOf(kit), kit.at)),
      pages: pages.filter((page) => page.path !== document.getElementById("phone-news").dataset.page)
        .map((page) => row(page.path, titleOf(page.html), page.at)),
    };
    for (const [name, items] of Object.entries(parts)) {
      const list = document.getElementById(name);
      list.replaceChildren(...items);
      list.parentElement.hidden = !items.length;
    }
    document.getElementById("nothing").hidden = Object.values(parts).some((items) => items.length);
  }

  document.getElementById("not-kept").hidden = location.pathname === "/" || !document.documentElement.dataset.kept
    || location.pathname === document.getElementById("phone-news").dataset.page;
  if (!(await phone.available)) return;
  addEventListener("phone-changed", show);
  show();
})();

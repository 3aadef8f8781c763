// The form before the start: each team's running total, and sharing it with the other phone.

const SHARE_MS = 300;
const startForm = () => document.getElementById("start");

function showTotals() {
  const camps = [...document.querySelectorAll("[data-camp]:has([data-purse])")];
  const sum = (camp, selector, cost) =>
    [...camp.querySelectorAll(selector)].reduce((total, field) => total + (cost(field) || 0), 0);
  const petty = (camp) => sum(camp, "[data-petty]", (field) => Number(field.value));
  const worth = (camp) => Number(camp.dataset.value) + petty(camp);
  const gold = (amount) => amount.toLocaleString("en-GB");
  camps.forEach((camp, index) => {
    const funds = Math.max(worth(camps[1 - index]) - worth(camp), 0) + petty(camp);
    const ordered =
      sum(camp, "[data-price]", (field) => field.value * field.dataset.price) +
      sum(camp, "option:checked", (option) => Number(option.dataset.cost)) +
      sum(camp, "[data-if-filled]", (field) => field.value && Number(field.dataset.ifFilled));
    const purse = camp.querySelector("[data-purse]");
    purse.textContent = `${gold(ordered)} ordered, of ${gold(funds)} gold to spend.`;
    purse.classList.toggle("bad", ordered > funds);
  });
}

// The server takes only the fields named in `touched` from this phone, and keeps the others.
const unshared = new Map();
let sharing;

const markTouched = () => { startForm().elements.touched.value = JSON.stringify([...unshared.keys()]); };

async function share() {
  const form = startForm();
  if (!form) return unshared.clear();
  const body = new FormData(form);
  useLatestToken(body);
  const reply = await ask(form.dataset.share, { method: "POST", body });
  if (!reply || reply.status >= 500) return shareSoon(2000);
  // What was refused stays this phone's, and goes with its start.
  if (reply.status !== 204) return;
  for (const [name, value] of unshared) if (body.get(name) === value) unshared.delete(name);
  if (startForm()) markTouched();
}

function shareSoon(wait) {
  clearTimeout(sharing);
  sharing = setTimeout(share, wait);
}

document.addEventListener("input", ({ target }) => {
  if (!target.closest("[data-camp]")) return;
  unshared.set(target.name, target.value);
  document.getElementById("form-notice").replaceChildren();
  markTouched();
  showTotals();
  shareSoon(SHARE_MS);
});

// A poll brings the other phone's orders. It waits while this coach is typing.
let chosen = [];
let refusal = [];

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.id !== "live" || !startForm()?.elements.touched) return;
  const typing = unshared.size || document.activeElement.matches("[data-camp] :is(input, select)");
  const stillToStart = detail.requestConfig.verb === "get" && detail.serverResponse.includes('id="start"');
  if (typing && stillToStart) detail.shouldSwap = false;
  refusal = stillToStart ? [...document.getElementById("form-notice").childNodes] : [];
  chosen = [...startForm().querySelectorAll("details[open], [type=checkbox]:checked")].map((each) =>
    each.name ? `[name=${each.name}][value="${each.value}"]` : `#${each.id}`);
});

function showOrders() {
  if (!startForm()?.elements.touched) return;
  for (const each of chosen.map((selector) => startForm().querySelector(selector))) {
    if (each) each[each.matches("details") ? "open" : "checked"] = true;
  }
  if (refusal.length) document.getElementById("form-notice").replaceChildren(...refusal);
  markTouched();
  showTotals();
}

document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "live" && showOrders());
showOrders();

// The team builder's plus and minus buttons. The sums are the server's; this only reads them.
const builder = document.getElementById("builder");
const counts = () => [...builder.querySelectorAll(".stepper input")];
const isPlayer = (input) => input.name.startsWith("count-");

function showLimits() {
  const { left, room } = document.getElementById("summary").dataset;
  for (const input of counts()) {
    const [fewer, more] = input.parentElement.querySelectorAll("button");
    const count = Number(input.value);
    let why = "";
    if (count >= Number(input.max)) why = gettext("At the limit");
    else if (isPlayer(input) && Number(room) <= 0) why = gettext("Roster full");
    else if (left && Number(input.dataset.price) > Number(left)) why = gettext("No gold for more");
    fewer.hidden = more.hidden = false;
    fewer.disabled = count <= Number(input.min);
    more.disabled = Boolean(why);
    input.closest("li").querySelector(".limit").textContent = why;
  }
}

builder.addEventListener("click", (event) => {
  const button = event.target.closest("[data-step]");
  if (!button) return;
  const input = button.parentElement.querySelector("input");
  input.stepUp(Number(button.dataset.step));
  input.dispatchEvent(new Event("input", { bubbles: true }));
});
builder.addEventListener("input", showLimits);
builder.addEventListener("input", ({ target }) => {
  if (target.name.startsWith("opening-") && Number(target.value)) builder.elements.past.checked = true;
});
// Enter in a field moves nothing and buys nothing.
builder.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
});
document.body.addEventListener("htmx:afterRequest", showLimits);
showLimits();

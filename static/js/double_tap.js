// A double tap is one tap. For a moment after a tap, an unseen patch (css/outbox.css) covers the
// spot, whatever has come up under it. The rest of the screen takes taps at once.

const DOUBLE_TAP_MS = 400;
let uncovering;

document.addEventListener("click", ({ target, detail, clientX, clientY }) => {
  // A click made with the keyboard has no `detail`, and no spot.
  if (!detail || !target.closest("button, a, label, summary") || target.closest(".stepper")) return;
  const { classList, style } = document.body;
  style.setProperty("--tap-x", `${clientX}px`);
  style.setProperty("--tap-y", `${clientY}px`);
  classList.add("just-tapped");
  clearTimeout(uncovering);
  uncovering = setTimeout(() => classList.remove("just-tapped"), DOUBLE_TAP_MS);
});

// The focus moves to the next step, which a key that is held down would take too.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

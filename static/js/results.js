// A browser cannot point at a wrong figure in a part that is folded away.
document.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);

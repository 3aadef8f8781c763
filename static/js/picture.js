// Sharing a result. Chats take no SVG, so the server's drawing is turned into a PNG here.

async function pictureOf(address) {
  const drawing = Object.assign(new Image(), { src: address });
  await drawing.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: drawing.width, height: drawing.height });
  canvas.getContext("2d").drawImage(drawing, 0, 0);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  return new File([png], "result.png", { type: png.type });
}

function save(file) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
}

document.addEventListener("click", async (event) => {
  const link = event.target.closest("[data-picture]");
  if (!link) return;
  event.preventDefault();
  const file = await pictureOf(`${link.href}?v=${byId("now").dataset.revision}`).catch(() => null);
  if (!file) return say(gettext("No connection, so the picture was not made. Try again."));
  if (!navigator.canShare?.({ files: [file] })) return save(file);
  // An AbortError means that the coach closed the share sheet.
  await navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || save(file));
});

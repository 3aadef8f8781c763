// The worker that runs Turfwar's own Python. Its first message is the files to start from, and each
// later one a request for league/offline/phone/serving.py.

const APP = "/app";
const START = `
import os, runpy, sys
at_the_start = set(sys.modules)
compiled = runpy.run_path("${APP}/league/offline/phone/compiled.py")
if os.path.exists("/compiled"):
    with open("/compiled", "rb") as file:
        compiled["use"](file.read())
    os.remove("/compiled")
sys.path.insert(0, "${APP}")
# So that what is imported from source need not be compiled again to be kept.
sys.dont_write_bytecode = False
# Pyodide's event loop is always running, which Django would take for async code.
os.environ.update(DJANGO_SETTINGS_MODULE="league.offline.phone.settings", DJANGO_ALLOW_ASYNC_UNSAFE="1")
import django
django.setup()
from league.offline.phone.serving import Phone
Phone().answer
`;

const fetched = async (url) => {
  const reply = await fetch(url);
  if (!reply.ok) throw new Error(`${url} is not on this phone.`);
  return reply;
};

function write({ FS }, path, content) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, content);
}

async function start({ files, zones }) {
  const cache = await caches.open("turfwar");
  const compiledAt = `${files["turfwar.json"]}.compiled`;
  const languages = Object.keys(files).filter((name) => /^[a-z]{2}\.zip$/.test(name));
  const reading = Promise.all([
    fetched(files["turfwar.json"]).then((reply) => reply.json()),
    cache.match(compiledAt).then((reply) => reply?.arrayBuffer()),
    ...["msgspec.whl", ...languages].map((name) => fetched(files[name]).then((reply) => reply.arrayBuffer())),
  ]);
  const { loadPyodide } = await import(files["pyodide.mjs"]);
  const python = await loadPyodide();
  const [texts, compiled, ...archives] = await reading;
  for (const [path, text] of Object.entries(texts)) write(python, `${APP}/${path}`, text);
  for (const [name, zone] of Object.entries(zones)) {
    write(python, `/usr/share/zoneinfo/${name}`, Uint8Array.from(atob(zone), (byte) => byte.charCodeAt(0)));
  }
  if (compiled) python.FS.writeFile("/compiled", new Uint8Array(compiled));
  for (const archive of archives) python.unpackArchive(archive, "zip", { extractDir: APP });
  const answer = python.runPython(START);
  const compile = () => {
    const packed = python.runPython('compiled["pack"](at_the_start)');
    return cache.put(compiledAt, new Response(packed.toJs()));
  };
  return { answer, compile: compiled ? () => {} : compile };
}

let started;

onmessage = async ({ data, ports: [port] }) => {
  // Pyodide knows an iPad by this, and avoids what crashes it. A worker has no such figure of its own.
  navigator.maxTouchPoints ??= data.touchPoints;
  try {
    const { answer, compile } = await (started ??= start(data));
    const reply = data.asked && JSON.parse(answer(JSON.stringify(data.asked)));
    if (data.compile) await compile();
    port.postMessage({ reply });
  } catch (error) {
    port.postMessage({ fault: String(error) });
  }
};

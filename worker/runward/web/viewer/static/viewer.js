// Every page works without this file. It adds keys, the source panel and live updates.
// Markup only ever comes from the server's own pages; none is put together here.

const PULSE_MS = 1000;
const MAX_PULSE_MS = 15000;
const GUARD_MS = 1000; // for which a button that has just appeared or moved takes no clicks, as in the style sheet
const MAX_KEPT = 100;
const ACTING = "main form[method=post] button";
const [panel, stale, problem] = ["panel", "stale", "problem"].map((id) => document.getElementById(id));
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

async function get(url) {
  const response = await fetch(url);
  if (!response.ok || response.redirected) throw new Error(`${url} answered ${response.status}`, { cause: response });
  return response.text();
}

const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const getPage = async (url) => parse(await get(url));
const getContent = async (url) => (await getPage(url)).querySelector("[data-content]");

// Parts that load after their page

async function openInPanel(url) {
  panel.lastElementChild.replaceChildren(await getContent(url));
  if (!panel.open) panel.showModal();
  panel.querySelector("mark")?.scrollIntoView({ block: "center" });
}

function loadParts() {
  // If that fails, the link stays.
  for (const link of all("a[data-load]")) getContent(link.href).then((part) => link.replaceWith(part), console.warn);
}

function openNamedStep() {
  const step = document.getElementById(location.hash.slice(1));
  if (step?.matches("details")) step.open = true;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (link?.matches("[data-panel]") && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    openInPanel(link.href).catch(() => location.assign(link.href));
  } else if (event.target === panel || (link && !link.target)) {
    panel.close();
  }
});

// Live updates

const identity = (node) => `${node.nodeName} ${node.getAttribute?.("id") ?? node.getAttribute?.("action") ?? node.getAttribute?.("name")}`;

// Changes `shown` in place, since a node that stays keeps its focus, selection, scroll position and typed text.
function patch(shown, fresh) {
  if (shown.isEqualNode(fresh)) return;
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (["open", "style", "aria-busy"].includes(name)) continue; // these are the reader's, and this file's
    if (fresh.hasAttribute(name)) shown.setAttribute(name, fresh.getAttribute(name));
    else shown.removeAttribute(name);
  }
  // Only elements are paired. Text between them holds no state, and pairing it would move the elements.
  const unpaired = Map.groupBy(shown.children, identity);
  const wanted = [...fresh.childNodes].map((node) => [unpaired.get(identity(node))?.shift(), node]);
  const staying = new Set(wanted.map(([kept]) => kept));
  for (const node of [...shown.childNodes]) if (!staying.has(node)) node.remove();
  let next = shown.firstChild;
  for (const [kept, node] of wanted) {
    if (kept) patch(kept, node);
    if (kept && kept === next) next = next.nextSibling;
    else shown.insertBefore(kept ?? node, next);
  }
}

// Where a button is, and what a press of it would vouch for.
const meaning = (button) => `${Math.round(button.getBoundingClientRect().top)} ${button.closest("article")?.textContent}`;

function update(page) {
  const before = new Map(all(ACTING).map((button) => [button, meaning(button)]));
  // A card that has been settled keeps its height, so that the next one does not slide under the pointer.
  for (const card of all("article[id]")) card.style.minHeight = `${card.getBoundingClientRect().height}px`;
  for (const id of ["top", "main"]) patch(document.getElementById(id), page.getElementById(id));
  for (const card of all("article[id]:has(form)")) card.style.minHeight = "";
  for (const button of all(ACTING)) {
    if (before.get(button) !== meaning(button)) button.animate({ pointerEvents: ["none", "none"], opacity: [0.4, 1] }, GUARD_MS);
  }
  document.title = page.title;
  loadParts();
}

let pause = PULSE_MS;

async function refresh({ live, pulse }) {
  const url = new URL(live, location);
  for (const card of all("[data-keep]").slice(-MAX_KEPT)) url.searchParams.append("keep", card.dataset.keep);
  try {
    const asked = performance.now();
    const fresh = await get(`${url.pathname}/pulse${url.search}`);
    // Counting a large batch takes a while, and may use only a tenth of the database's time.
    pause = Math.min(Math.max(PULSE_MS, 10 * (performance.now() - asked)), MAX_PULSE_MS);
    if (fresh !== pulse) update(await getPage(url));
    stale.hidden = true;
  } catch (error) {
    if (error.cause?.status < 500) location.assign(live); // signed out, or the run is gone: the page says which
    stale.hidden = false;
  }
}

// One at a time, or an older page could arrive after a newer one.
let refreshing = Promise.resolve();
function refreshSoon() {
  return (refreshing = refreshing.then(() => {
    const source = document.querySelector("[data-pulse]");
    return source && refresh(source.dataset);
  }));
}

async function follow() {
  while (document.querySelector("[data-pulse]")) {
    await new Promise((resume) => setTimeout(resume, pause));
    if (!document.hidden) await refreshSoon();
  }
}

document.addEventListener("visibilitychange", () => document.hidden || refreshSoon());

// Forms

// Sends a decision without leaving the page, which holds other notes and the reader's place.
async function decide(form, button) {
  const body = new URLSearchParams(new FormData(form, button));
  let refusal = "";
  try {
    const response = await fetch(button?.getAttribute("formaction") ?? form.action, { method: "POST", body, redirect: "manual" });
    if (response.status >= 400) refusal = parse(await response.text()).querySelector("[role=alert]").textContent;
  } catch {
    refusal = "The server did not confirm this. If it is still pending, send it again.";
  }
  await refreshSoon();
  problem.textContent = refusal;
  problem.hidden = !refusal;
  form.ariaBusy = null;
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-auto] :is(select, [type=checkbox])")) target.form.requestSubmit();
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  if (form.ariaBusy) return event.preventDefault(); // a double click would start two runs
  form.ariaBusy = "true";
  if (form.matches(".decide") && document.querySelector("[data-pulse]")) {
    event.preventDefault();
    decide(form, event.submitter);
  }
});

problem.addEventListener("click", () => (problem.hidden = true));

addEventListener("pageshow", ({ persisted }) => {
  for (const form of all("form[aria-busy]")) form.ariaBusy = null;
  // After Back, a filter would still show the choice that led away from this page.
  if (persisted) for (const form of all("form[data-auto]")) form.reset();
});

// Keys

function move(by) {
  const rows = all("[data-row]");
  const at = rows.indexOf(document.activeElement.closest("[data-row]"));
  rows[Math.max(0, Math.min(at + by, rows.length - 1))]?.focus();
}

function search() {
  const field = document.querySelector("[type=search]");
  if (field) field.select();
  else if (document.querySelector("[data-key=r]")) location.assign("/runs#search");
}

const ACTIONS = { j: () => move(1), k: () => move(-1), "/": search };
let previousKey;

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || panel.open) return;
  if (event.target.matches("input, textarea, select")) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  if (previousKey === "g") {
    all("[data-key]").find((link) => link.dataset.key === event.key)?.click();
  } else if (Object.hasOwn(ACTIONS, event.key)) {
    event.preventDefault();
    ACTIONS[event.key]();
  }
  previousKey = event.key;
});

addEventListener("hashchange", openNamedStep);
openNamedStep();
loadParts();
follow();

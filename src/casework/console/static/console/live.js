// Keeps a page up to date without disturbing whoever is using it, and shows what came of each form.
const toast = document.getElementById("toast");
const poll = document.getElementById("poll");
const OFFLINE = "Casework is not answering. This page catches up by itself when it does.";
let hiding;

function say(text, failed = false) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  line.classList.toggle("failed", failed);
  toast.replaceChildren(...(text ? [line] : []));
  clearTimeout(hiding);
  hiding = setTimeout(() => toast.replaceChildren(), failed ? 12000 : 5000);
}
say(toast.textContent.trim());

const atEnd = (pane) => pane.scrollHeight - pane.scrollTop - pane.clientHeight < 60;
const toEnd = (pane) => (pane.scrollTop = pane.scrollHeight);
const panes = [...document.querySelectorAll("[data-follow]")];
let following = [];
panes.forEach(toEnd);

if (poll) {
  const tick = () => document.hidden || htmx.trigger(poll, "tick");
  setInterval(tick, Number(poll.dataset.every));
  document.addEventListener("visibilitychange", tick);
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  // A form's answer is a sentence to show, and never markup.
  if (detail.requestConfig.verb === "post") detail.shouldSwap = false;
  following = panes.filter(atEnd);
});

document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const old = detail.target;
  const fresh = detail.fragment.firstElementChild;
  const inUse = old.querySelector("details[open] form, :is(input, textarea, select):focus");
  if (old.dataset.version === fresh.dataset.version) {
    detail.shouldSwap = false;
  } else if (fresh.querySelector("[data-erased]")) {
    location.reload();
  } else if ("grows" in old.dataset) {
    detail.shouldSwap = false;
    old.dataset.version = fresh.dataset.version;
    const staying = new Set([...fresh.children].map(({ id }) => id));
    for (const child of [...old.children].filter(({ id }) => !staying.has(id))) child.remove();
    for (const child of [...fresh.children].filter(({ id }) => !document.getElementById(id))) {
      htmx.process(old.appendChild(child));
    }
  } else if (inUse) {
    detail.shouldSwap = false;
    old.classList.add("stale");
  }
  if (old.dataset.version !== fresh.dataset.version || "grows" in old.dataset) {
    const focused = old.contains(document.activeElement) && document.activeElement.id;
    queueMicrotask(() => focused && document.getElementById(focused)?.focus({ preventScroll: true }));
  }
});

// The server asks before it does what may be a slip. A yes sends the form again, and names what it answers.
function ask(form, question, { path, formData }) {
  const dialog = document.getElementById("confirming");
  document.getElementById("question").textContent = question;
  dialog.returnValue = "";
  dialog.onclose = () => {
    const values = { confirmed: [...formData.getAll("confirmed"), question] };
    if (dialog.returnValue === "yes") htmx.ajax("post", path, { source: form, values, swap: "none" });
  };
  dialog.showModal();
}

document.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr, requestConfig } }) => {
  if (xhr.status === 0) return say(OFFLINE, true);
  if (toast.textContent === OFFLINE) say("");
  if (requestConfig.verb !== "post") return following.forEach(toEnd);

  if (xhr.getResponseHeader("Casework-Confirm")) return ask(elt, xhr.responseText, requestConfig);

  const worked = xhr.status < 300;
  const plain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const other = xhr.status === 404 ? "That is no longer there." : "That did not work. Reload the page and try again.";
  say(plain ? xhr.responseText : worked ? "" : other, !worked);
  if (worked) {
    // Whatever was typed while the form was on its way stays.
    const text = elt.querySelector("textarea[name=text]");
    if (!text || text.value === requestConfig.parameters.text) elt.reset();
    elt.closest("details")?.removeAttribute("open");
    elt.closest(":popover-open")?.hidePopover();
    if (text) panes.forEach(toEnd);
    else elt.querySelector(":is(input, select):focus")?.blur();
  }
  // A turn follows most actions, so look now and again when it has had time to run.
  if (poll) for (const wait of [0, 700]) setTimeout(() => htmx.trigger(poll, "refresh"), wait);
});

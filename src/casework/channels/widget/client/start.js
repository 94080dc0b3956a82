// Who is chatting, as the page tells it, and what the page may ask of the widget.

if (document.querySelector("casework-chat") || window.Casework?.signOut) return;
if (![base.origin, ...SETTINGS.origins].includes(location.origin)) {
  console.error(`Casework: add "${location.origin}" to origins under [chat] in casework.toml.`);
  return;
}

const panel = new Panel(() => becomeVisitor());
let chat;
let asked = 0;
let tokenSource = tag.dataset.tokenUrl ? tokenFromUrl : () => tag.dataset.token;

async function tokenFromUrl() {
  const response = await fetch(tag.dataset.tokenUrl, { cache: "no-store", redirect: "manual" });
  if (response.status >= 500 || response.status === 429) throw new Error(`The token's address answered ${response.status}.`);
  return response.ok ? (await response.text()).trim() : "";
}

// Only to notice a change of customer. The server checks the signature.
function customerIn(token) {
  try {
    return String(JSON.parse(atob(token.split(".")[1].replace(/-/g, "+").replace(/_/g, "/"))).sub);
  } catch {
    console.error("Casework: the page's token is not a JWT.");
    return "";
  }
}

function begin(customer, token, notice) {
  chat?.close();
  chat = new Connection(customer, token, {
    changed: () => panel.draw(),
    inView: () => panel.inView,
    refused: (message, error) => panel.giveBack(message, error),
    unauthorised,
  });
  panel.attachTo(chat, notice);
  chat.sync();
}

function forgetVisitor() {
  const token = (chat && !chat.customer && chat.token) || kept("localStorage", "visitor");
  kept("localStorage", "visitor", null);
  if (token) request("leave", token, {}, { keepalive: true }).catch(() => {});
}

function becomeVisitor(notice) {
  forgetVisitor();
  begin("", null, notice);
}

async function identify() {
  const turn = ++asked;
  const token = await tokenSource();
  if (turn !== asked) return;
  const customer = token ? customerIn(token) : "";
  if (customer === chat?.customer) {
    if (customer) chat.token = token;
  } else if (customer) {
    forgetVisitor();
    begin(customer, token);
  } else {
    begin("", kept("localStorage", "visitor"));
  }
}

// Returns whether the call is worth another try.
async function unauthorised() {
  const { customer, token } = chat;
  if (!customer) {
    becomeVisitor("ended");
    return false;
  }
  await identify();
  if (chat.token !== token) return true;
  Object.assign(chat, { lines: [], standing: {} });
  return false;
}

async function refresh() {
  try {
    await identify();
  } catch (error) {
    console.error("Casework: the page gave no token.", error);
    if (!chat) setTimeout(refresh, 3000);
  }
  chat?.sync();
}

window.Casework = {
  open: () => panel.open(),
  close: () => panel.close(),
  // A token, or a function that fetches a fresh one whenever it is called.
  signIn(source) {
    tokenSource = typeof source === "function" ? source : () => source;
    return refresh();
  },
  signOut() {
    asked += 1;
    tokenSource = () => "";
    becomeVisitor();
  },
};

// Someone may have signed out, or ended the chat, in another tab.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("online", refresh);
addEventListener("storage", () => {
  const token = kept("localStorage", "visitor");
  if (chat && !chat.customer && token !== chat.token) begin("", token);
});

function mount() {
  document.body.append(panel.host);
  if (kept("sessionStorage", "open") || "open" in tag.dataset) panel.open(false);
  refresh();
  dispatchEvent(new Event("casework:ready"));
}

if (document.body) mount();
else document.addEventListener("DOMContentLoaded", mount);

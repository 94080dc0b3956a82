// One person's chat with the server. Another person gets another Connection, and this one is closed for good.

const tag = document.currentScript;
const base = new URL(".", tag.src);

// A browser may forbid storage. The chat then lasts as long as the page.
function kept(storage, name, ...value) {
  const key = `casework ${base} ${name}`;
  try {
    if (!value.length) return JSON.parse(window[storage].getItem(key));
    if (value[0]) window[storage].setItem(key, JSON.stringify(value[0]));
    else window[storage].removeItem(key);
  } catch {}
  return null;
}

// crypto.randomUUID exists only on https pages.
const newId = () => "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => (crypto.getRandomValues(new Uint8Array(1))[0] & 15).toString(16));

class Refusal extends Error {
  constructor(response, { detail, locked = false, files = [] }) {
    super(detail);
    Object.assign(this, { locked, files }); // `files` are the places of those that were refused
    this.status = response.status;
    this.seconds = Number(response.headers.get("Retry-After"));
  }
}

async function request(path, token, fields, options = {}) {
  const body = fields && new FormData();
  for (const [name, value] of Object.entries(fields ?? {})) for (const one of [value].flat()) body.append(name, one);
  const response = await fetch(new URL(path, base), {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body,
    credentials: "omit",
    signal: AbortSignal.timeout(fields?.files?.length ? 300000 : 30000),
    ...options,
  });
  if (!response.ok) throw new Refusal(response, await response.json().catch(() => ({})));
  return response;
}

class Connection {
  lines = [];
  standing = {};
  trouble = "";
  locked = ""; // "locked" once a visitor's proof has run out, and "codeSent" when they have asked for a code
  #closed = false;
  #busy = false;
  #again = false;
  #failures = 0;
  #reading;
  #sendAt = 0;
  #timer;

  // `customer` is "" for a visitor. `page` has changed(), inView(), refused(message, error) and unauthorised().
  constructor(customer, token, page) {
    Object.assign(this, { customer, token, page });
    const unsent = kept("sessionStorage", "unsent");
    this.outbox = unsent?.owner === this.#owner ? unsent.outbox : [];
    this.#keep();
  }

  get #owner() {
    return this.customer ? `customer ${this.customer}` : `visitor ${this.token ?? ""}`;
  }

  #keep() {
    const outbox = this.outbox.filter((message) => !message.files.length && !message.stored);
    kept("sessionStorage", "unsent", outbox.length && { owner: this.#owner, outbox });
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#reading?.abort();
    kept("sessionStorage", "unsent", null);
  }

  say(text, files = []) {
    this.outbox.push({ id: newId(), author: "customer", text, files });
    this.#keep();
    this.page.changed();
    this.sync();
  }

  async call(path, fields, options) {
    try {
      return await request(path, this.token, fields, options);
    } catch (error) {
      if (error.locked) Object.assign(this, { locked: this.locked || "locked", lines: [], standing: {} });
      if (error.status !== 401 || error.locked || this.#closed || !(await this.page.unauthorised()) || this.#closed) throw error;
      return request(path, this.token, fields, options);
    }
  }

  // With no code, it asks for one.
  async unlock(code) {
    await this.call("unlock", code ? { code } : {});
    this.locked = code ? "" : "codeSent";
  }

  async sync() {
    this.#reading?.abort();
    if (this.#closed || (this.#again = this.#busy)) return;
    clearTimeout(this.#timer);
    this.#busy = true;
    try {
      await this.#send();
      if (this.token && !this.#closed) await this.#read();
      this.#failures = 0;
      this.trouble = this.outbox.length && Date.now() < this.#sendAt ? "tooFast" : "";
    } catch (error) {
      if (error.status && !error.locked) console.error(`Casework: ${error.message}`);
      if (error.locked) {
        this.trouble = "";
      } else if (!this.#again) {
        this.#failures += 1;
        this.trouble = error.status === 401 ? "signIn" : "offline";
      }
    }
    this.#busy = false;
    if (this.#closed) return;
    this.page.changed();
    const wanted = this.outbox.length || (this.token && !document.hidden && (this.lines.length || this.#failures || this.page.inView()));
    if ((wanted && !this.locked) || this.#again) this.#timer = setTimeout(() => this.sync(), this.#again ? 0 : this.#pause());
  }

  // The server holds a read until there is news, so the next one can follow at once.
  #pause() {
    if (this.#failures) return Math.min(500 * 2 ** this.#failures, 30000);
    return this.outbox.length ? 1000 : 0;
  }

  // In order, and each under its own id, so that one which is sent again is stored once.
  async #send() {
    for (const message of this.outbox.filter(({ stored }) => !stored)) {
      if (this.#closed || Date.now() < this.#sendAt) return;
      try {
        this.token ??= await this.#visit();
        if (this.#closed) return;
        this.#keep();
        await this.call("say", { id: message.id, text: message.text, files: message.files });
        message.stored = true;
      } catch (error) {
        if (this.#closed || ![400, 413, 422, 429].includes(error.status)) throw error;
        if (error.status === 429 && !message.files.length) {
          this.#sendAt = Date.now() + error.seconds * 1000;
          return;
        }
        this.outbox = this.outbox.filter((other) => other !== message);
        this.page.refused(message, error);
      }
      if (!this.#closed) this.#keep();
    }
  }

  async #visit() {
    const { token } = await (await this.call("visit", {})).json();
    if (!this.#closed) kept("localStorage", "visitor", token);
    return token;
  }

  async #read() {
    const query = new URLSearchParams({ in_view: this.page.inView() });
    if (this.lines.length) query.set("after", this.lines.at(-1).id);
    // With a message still to send, or after trouble, there is no waiting for news.
    if (this.standing.stamp && !this.outbox.length && !this.trouble && !this.#again) query.set("seen", this.standing.stamp);
    const reading = (this.#reading = new AbortController());
    const overdue = setTimeout(() => reading.abort(), 40000);
    const { lines, afresh, ...standing } = await this.call(`lines?${query}`, null, { signal: reading.signal })
      .then((response) => response.json())
      .finally(() => clearTimeout(overdue));
    // What the server no longer has goes. The rest keeps its place on the page.
    if (afresh) this.lines = this.lines.filter(({ id }) => lines.some((line) => line.id === id));
    const has = (id) => this.lines.some((line) => line.id === id);
    this.lines.push(...lines.filter(({ id }) => !has(id)));
    this.outbox = this.outbox.filter(({ id }) => !has(id));
    this.standing = standing;
    this.locked = "";
  }
}

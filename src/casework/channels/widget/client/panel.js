// What the customer sees. It is built from nodes and a constructed style sheet, which a strict CSP allows.

const language = [tag.dataset.language, document.documentElement.lang, ...navigator.languages]
  .map((code) => code?.slice(0, 2).toLowerCase())
  .find((code) => code in LABELS) ?? "en";
const words = LABELS[language];

const ICONS = {
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  close: "M6 6l12 12M18 6L6 18",
  send: "M12 19V5M6 11l6-6 6 6",
  attach: "M20 11l-8 8a5 5 0 0 1-7-7l8-8a3.3 3.3 0 0 1 4.7 4.7l-8 8a1.7 1.7 0 0 1-2.4-2.4L15 7",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
};

function node(name, attributes = {}, ...children) {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(key, value);
    else made.setAttribute(key, value);
  }
  made.append(...children.filter(Boolean));
  return made;
}

function icon(name) {
  const [svg, path] = ["svg", "path"].map((part) => document.createElementNS("http://www.w3.org/2000/svg", part));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

const button = (label, click, kind = "pill") => node("button", { type: "button", class: kind, click }, label);
const iconButton = (name, label, click) => node("button", { type: "button", class: `icon ${name}`, "aria-label": label, title: label, click }, icon(name));

// Only web addresses become links, and each shows where it really leads.
function linked(text) {
  return text.split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/).map((part, place) => {
    if (place % 2 === 0) return part;
    const link = node("a", { href: part, target: "_blank", rel: "noopener noreferrer", title: words.newTab });
    link.append(link.host + link.pathname.replace(/\/$/, ""));
    return link.host ? link : part;
  });
}

// Black or white, whichever reads better on the business's colour.
function inkOn(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((hex) => ((parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000" : "#fff";
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

class Panel {
  #shown = new Map();
  #files = [];
  #refused = [];
  #prompt = "";
  #rating = null;
  #answered = "";
  #notice = "";

  constructor(endChat) {
    const picker = node("input", { type: "file", multiple: "", hidden: "", accept: SETTINGS.accepted, change: () => {
      this.#attach([...picker.files]);
      picker.value = "";
    } });
    this.launcher = iconButton("chat", words.open, () => this.open());
    this.log = node("div", { role: "log", "aria-label": words.conversation });
    this.status = node("p", { class: "status", role: "status" });
    this.prompt = node("div", { class: "prompt", "aria-live": "polite" });
    this.scroller = node("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": words.conversation },
      node("p", { class: "hello" }, words.hello), this.log, this.status, this.prompt);
    this.alert = node("p", { class: "alert", role: "alert" });
    this.chosen = node("div", { class: "files" });
    this.input = node("textarea", { rows: 1, dir: "auto", placeholder: words.write, "aria-label": words.write, enterkeyhint: "send",
      input: () => this.#fit(),
      paste: (event) => this.#attach([...event.clipboardData.files]),
      keydown: (event) => {
        if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
        event.preventDefault();
        this.#submit();
      } });
    this.end = button(words.end, () => confirm(words.endSure) && (endChat(), this.input.focus()), "plain");
    this.person = button(words.person, () => this.#say(words.askPerson), "plain");
    this.person.disabled = true; // until the page has said who is there, a click would be lost
    this.dialog = node("dialog", { "aria-label": `${SETTINGS.business}: ${words.ai}`, close: () => this.#closed(),
      // The page's own shortcuts must not fire on what is typed here.
      keydown: (event) => {
        event.stopPropagation();
        if (event.key === "Escape") this.close();
      } },
      node("div", { class: "head" }, node("div", {}, node("h2", {}, SETTINGS.business), node("p", {}, words.ai)), iconButton("close", words.close, () => this.close())),
      this.scroller, this.alert, this.chosen,
      node("div", { class: "write" }, iconButton("attach", words.attach, () => picker.click()), picker, this.input, iconButton("send", words.send, () => this.#submit())),
      node("div", { class: "foot" }, this.person, this.end));

    // The last lines stay in view when the field grows, or a phone's keyboard opens.
    let height = 0;
    new ResizeObserver(() => {
      this.scroller.scrollTop += Math.max(height - this.scroller.clientHeight, 0);
      height = this.scroller.clientHeight;
    }).observe(this.scroller);

    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`${SETTINGS.styles} .chat-root { --brand: ${SETTINGS.colour}; --on-brand: ${inkOn(SETTINGS.colour)}; }`);
    this.host = node("casework-chat");
    const shadow = this.host.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(node("div", { class: `chat-root ${SETTINGS.side}`, lang: language, "data-theme": tag.dataset.theme ?? "auto" }, this.launcher, this.dialog));
  }

  get inView() {
    return this.dialog.open && !document.hidden;
  }

  open(focus = true) {
    if (this.dialog.open) return;
    const before = document.activeElement;
    // On a phone it covers the page, which is then out of the keyboard's reach too.
    if (matchMedia("(max-width: 520px), (max-height: 480px)").matches) this.dialog.showModal();
    else this.dialog.show();
    this.launcher.hidden = true;
    if (focus) this.input.focus();
    else (this.host.shadowRoot.activeElement?.blur(), before?.focus());
    kept("sessionStorage", "open", !this.dialog.matches(":modal"));
    this.#markUnread(false);
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.chat?.sync();
  }

  close() {
    this.dialog.close();
  }

  #closed() {
    kept("sessionStorage", "open", false);
    this.launcher.hidden = false;
    this.launcher.focus();
  }

  #markUnread(unread) {
    this.launcher.classList.toggle("unread", unread);
    this.launcher.setAttribute("aria-label", unread ? words.unread : words.open);
  }

  // Nothing of the last person stays, not even what they had begun to type.
  attachTo(chat, notice = "") {
    if (this.chat) {
      this.input.value = "";
      this.#setFiles([]);
    }
    this.chat = chat;
    this.person.disabled = false;
    this.#shown.clear();
    this.log.replaceChildren();
    this.#rating = null;
    this.#notice = notice;
    this.#markUnread(false);
    this.#fit();
    this.draw();
  }

  giveBack(message, error) {
    this.input.value = [message.text, this.input.value].filter(Boolean).join("\n");
    this.#fit();
    this.#setFiles([...message.files.filter((_, place) => !error.files.includes(place)), ...this.#files]);
    this.#refused = error.files.map((place) => message.files[place]);
    this.#tell(message.files.length && error.status !== 429 ? "badFiles" : "failed");
  }

  #fit() {
    this.input.style.height = "auto";
    if (this.input.value) this.input.style.height = `${this.input.scrollHeight + 2}px`;
  }

  #attach(more) {
    if (!more.length) return;
    this.#refused = [];
    for (const file of more) {
      const files = [...this.#files, file];
      const fits = files.length <= SETTINGS.most.files && files.reduce((sum, { size }) => sum + size, 0) <= SETTINGS.most.bytes;
      if (fits && (!file.type || SETTINGS.accepted.includes(file.type))) this.#setFiles(files);
      else this.#refused.push(file);
    }
    this.#tell(this.#refused.length ? "badFiles" : "");
  }

  #setFiles(files) {
    this.#files = files;
    this.chosen.replaceChildren(...files.map((file) => node("button", { type: "button", class: "file", "aria-label": `${words.remove}: ${file.name}`, click: () => {
      this.#setFiles(this.#files.filter((other) => other !== file));
      this.input.focus();
    } }, node("span", {}, file.name), icon("close"))));
  }

  #submit() {
    const [text, files] = [this.input.value.trim(), this.#files];
    if (!this.chat || (!text && !files.length)) return;
    if (text.length > SETTINGS.most.characters) return this.#tell("tooLong");
    if (this.chat.locked && !/^[\d\s-]+$/.test(text)) return this.#tell(this.chat.locked); // the words wait in the field
    this.input.value = "";
    this.#fit();
    if (this.chat.locked) return this.#unlock(text);
    this.#setFiles([]);
    this.#say(text, files);
    this.input.focus();
  }

  #say(text, files) {
    this.#notice = "";
    this.#rating = null;
    this.chat?.say(text, files);
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  async #unlock(code) {
    const { chat } = this;
    const notice = await chat.unlock(code).then(() => "", (error) => (code && error.status === 422 ? "wrongCode" : "failed"));
    if (chat !== this.chat) return;
    this.#tell(notice);
    this.input.focus();
    if (!chat.locked) chat.sync();
  }

  #tell(notice) {
    this.#notice = notice;
    this.draw();
  }

  draw() {
    if (!this.chat) return;
    const { lines, outbox, standing, trouble, customer, locked } = this.chat;
    const { scroller } = this;
    const following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 60;
    const height = scroller.scrollHeight;
    const reply = this.#drawLines([...lines, ...outbox]);
    const progress = outbox.length ? "" : standing.progress;
    setText(this.status, words[progress] ?? (standing.with_person ? words.withPerson : ""));
    this.status.classList.toggle("busy", Boolean(progress));
    const notice = trouble || this.#notice;
    const names = notice === "badFiles" ? this.#refused.map(({ name }) => name).join(", ") : "";
    setText(this.alert, [names && `${words.notAttached} ${names}.`, words[notice]].filter(Boolean).join(" "));
    this.person.hidden = Boolean(locked);
    this.end.hidden = Boolean(customer) || !(lines.length || locked);
    this.#drawPrompt(outbox.length ? null : lines.at(-1), standing.ask_about);
    // Kept, because a reply may arrive between two pages of the site.
    if (this.dialog.open && lines.length) kept("sessionStorage", "seen", lines.at(-1).id);
    const seenId = kept("sessionStorage", "seen");
    const seen = lines.findIndex(({ id }) => id === seenId);
    const missed = seen >= 0 && lines.slice(seen + 1).some(({ author }) => author !== "customer");
    if (!this.dialog.open && (reply || missed)) this.#markUnread(true);
    // A long reply is shown from its beginning.
    if (following && scroller.scrollHeight !== height) scroller.scrollTop = reply ? reply.offsetTop - 12 : scroller.scrollHeight;
  }

  // Returns the first reply that is news. History is loaded without being read aloud.
  #drawLines(lines) {
    const history = !this.#shown.size;
    this.log.setAttribute("aria-live", history ? "off" : "polite");
    let reply, previous;
    for (const [id, { line, element }] of this.#shown) {
      if (lines.includes(line)) continue;
      element.remove();
      this.#shown.delete(id);
    }
    for (const line of lines) {
      if (!this.#shown.has(line.id)) {
        const element = this.#line(line);
        this.#shown.set(line.id, { line, element });
        if (previous) previous.after(element);
        else this.log.prepend(element);
        if (line.author !== "customer" && !history) reply ??= element;
      }
      previous = this.#shown.get(line.id).element;
    }
    return reply;
  }

  #line({ author, name, text, files, at }) {
    const who = { customer: words.you, agent: words.ai }[author] ?? [name, words.team].filter(Boolean).join(", ");
    const today = new Date(at).toDateString() === new Date().toDateString();
    const when = at ? new Date(at).toLocaleString(language, { timeStyle: "short", dateStyle: today ? undefined : "medium" }) : words.sending;
    const file = ({ id, name }) => node(id ? "button" : "span", { class: "file", click: () => id && this.#download(id, name) }, icon("attach"), node("span", {}, name));
    // People know what they wrote, so their own lines are not announced.
    return node("div", { class: `line ${author}`, ...(author === "customer" && { "aria-live": "off" }) },
      node("small", {}, `${who} · ${when}`),
      text && node("p", { dir: "auto" }, ...(author === "customer" ? [text] : linked(text))),
      ...files.map(file));
  }

  async #download(id, name) {
    try {
      const href = URL.createObjectURL(await (await this.chat.call(`files/${id}`)).blob());
      node("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 10000);
    } catch {
      this.#tell("failed");
    }
  }

  #drawPrompt(last, caseId) {
    const asking = last && caseId && this.#answered !== last.id + caseId;
    let key = "", parts = [];
    if (this.chat.locked) {
      key = this.chat.locked;
      parts = [node("p", {}, words[key]), button(words.sendCode, () => this.#unlock())];
    } else if (last?.choices.length) {
      key = last.id;
      parts = last.choices.map((choice) => button(choice, () => this.#say(choice)));
    } else if (this.#rating?.caseId) {
      key = "rate";
      const stars = [1, 2, 3, 4, 5].map((score) => iconButton("star", words.stars.replace("#", score), () => this.#rate("score", this.#rating.caseId, { score }, {})));
      parts = [node("p", {}, words.rate), node("div", { class: "stars", role: "group", "aria-label": words.rate }, ...stars)];
    } else if (asking) {
      key = last.id + caseId;
      const answer = (solved) => () => this.#rate("solved", caseId, { solved }, { caseId }, key);
      parts = [node("p", {}, words.solved), button(words.yes, answer(true)), button(words.no, answer(false))];
    } else if (this.#rating) {
      key = "thanks";
      parts = [node("p", {}, words.thanks)];
    }
    if (key === this.#prompt) return;
    this.#prompt = key;
    const focused = this.prompt.matches(":focus-within");
    this.prompt.replaceChildren(...parts);
    if (focused) (this.prompt.querySelector("button") ?? this.scroller).focus();
  }

  async #rate(what, caseId, fields, next, answered = this.#answered) {
    const { chat } = this;
    const done = await chat.call(`cases/${caseId}/${what}`, fields).catch(() => null);
    if (chat !== this.chat) return;
    if (done) [this.#rating, this.#answered] = [next, answered];
    this.#tell(done ? "" : "failed");
    chat.sync();
  }
}

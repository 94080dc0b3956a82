// Shortcuts. One key never changes a case: it goes to the button, and Enter presses that.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const withControl = event.ctrlKey || event.metaKey;
  if (target.matches("textarea, select, input:not([type=radio], [type=checkbox])")) {
    const sends = withControl || ("enterSends" in target.dataset && !event.shiftKey);
    if (key === "Escape") target.blur();
    if (key === "Enter" && sends && !event.isComposing) {
      event.preventDefault();
      target.form.requestSubmit();
    }
    return;
  }
  if (withControl || event.altKey) return;
  if (key === "j" || key === "k") {
    const rows = [...document.querySelectorAll("[data-row]")];
    rows[Math.max(rows.indexOf(target) + (key === "j" ? 1 : -1), 0)]?.focus();
    return;
  }
  const control = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!control) return;
  event.preventDefault();
  if (control.dataset.tab) document.getElementById(control.dataset.tab).checked = true;
  if (control.matches("a, [popovertarget]")) control.click();
  else control.focus();
});

document.addEventListener("change", ({ target }) => target.closest("form[data-filter]")?.requestSubmit());

document.addEventListener("click", ({ target }) => {
  const { draft } = target.dataset;
  if (draft) {
    const reply = document.getElementById("reply");
    reply.value = [reply.value.trim(), draft].filter(Boolean).join("\n\n");
    reply.focus();
  }
  const details = target.closest("summary")?.parentElement;
  if (details) setTimeout(() => details.open && details.querySelector("input:not([type=hidden])")?.focus());
});

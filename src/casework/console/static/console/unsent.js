// A half-written reply or note waits in this tab for its writer to come back. It goes at sign-out, and on erasure.
(() => {
  const writer = document.querySelector("[data-writer]")?.dataset.writer;
  const prefix = `unsent ${writer} `;
  const here = `${prefix}${location.pathname} `;
  const erased = document.querySelector("[data-erased]");
  const signedOut = document.querySelector("[name=login]");
  for (const key of Object.keys(sessionStorage).filter((key) => key.startsWith("unsent "))) {
    if (signedOut || (erased && key.startsWith(here))) sessionStorage.removeItem(key);
  }

  const fields = [...document.querySelectorAll(".composer textarea")];
  for (const field of fields) field.value ||= sessionStorage.getItem(here + field.id) ?? "";
  addEventListener("pagehide", () => {
    for (const { id, value } of fields) {
      if (value) sessionStorage.setItem(here + id, value);
      else sessionStorage.removeItem(here + id);
    }
  });
})();

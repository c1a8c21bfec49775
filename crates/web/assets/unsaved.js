// Asks before a link or another form loses what was typed into a form that is marked `data-asks-to-leave`.
// Safari on a tablet or a phone has no `beforeunload`.

for (const form of document.querySelectorAll("form[data-asks-to-leave]")) {
  // A form that the server has sent back, as after a mistake, starts as unsaved.
  let isEdited = form.hasAttribute("data-edited");
  form.addEventListener("input", () => (isEdited = true));

  /** @param {Event} event */
  const ask = (event) => {
    if (!isEdited || event.defaultPrevented) return;
    if (confirm(form.getAttribute("data-asks-to-leave") ?? "")) isEdited = false;
    else event.preventDefault();
  };
  document.addEventListener("submit", (event) => event.target === form || ask(event));
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]:not([download], [target])");
    const isWithinPage = link instanceof HTMLAnchorElement && link.hash && link.pathname === location.pathname;
    if (link && !isWithinPage) ask(event);
  });
}

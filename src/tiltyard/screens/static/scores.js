// A phone's number pad may have no minus, so a score's field has a button that changes its sign.

// The field keeps the focus, or the pad would close and open again.
document.addEventListener("mousedown", (event) => event.target.closest("[data-negate]") && event.preventDefault());

document.addEventListener("click", ({ target }) => {
  const field = target.closest("[data-negate]")?.previousElementSibling;
  if (!field) return;
  field.value = /^[-−]/.test(field.value) ? field.value.slice(1) : `-${field.value}`;
  field.focus();
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

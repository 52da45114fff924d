// The message at the foot of the screen.

const MESSAGE_SECONDS = 6;

const messages = document.getElementById("messages");
let fading;

/** Replace the message at the foot of the screen; with nothing, take it away. */
export function tell(html = "") {
  messages.innerHTML = html;
  fade();
}

export function fade() {
  clearTimeout(fading);
  if (messages.querySelector(".done")) fading = setTimeout(tell, MESSAGE_SECONDS * 1000);
}

export const forgetProblem = () => messages.querySelector(".problem")?.remove();
export const tellFromTemplate = (id) => tell(document.getElementById(id).innerHTML);

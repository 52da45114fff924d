// The service worker that alerts' notifications need. It handles no requests: a tap on one goes to its page.
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data));
});

async function goTo(address) {
  const open = (await clients.matchAll({ type: "window", includeUncontrolled: true })).find(({ url }) => url === address);
  await (open ? open.focus() : clients.openWindow(address));
}

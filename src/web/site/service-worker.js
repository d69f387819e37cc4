// Shows pushed notices, and opens their page at a tap. It caches nothing: the site needs its server.

addEventListener("install", () => skipWaiting());

addEventListener("push", (event) => {
  const { title, body, path, tag, lang } = event.data.json();
  const options = { body, tag, lang, renotify: true, icon: "/icon-192.png", data: path };
  event.waitUntil(registration.showNotification(title, options));
});

/** A window that shows anything else is left alone: she may be playing there. */
async function show(path) {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : clients.openWindow(path));
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

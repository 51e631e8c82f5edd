// A script of its own, which runs while the app's is still being read. A new browser process is slow at the first use
// of time zones and of its storage, and the app would otherwise wait for each in turn.
indexedDB.databases?.().catch(console.warn);
localStorage.key(0);
new Intl.DateTimeFormat().format();

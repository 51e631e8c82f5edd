// This script runs while the app's script is still being parsed. A new browser process is slow at the first use
// of time zones and of its storage, and the app would otherwise wait for each in turn.
indexedDB.databases?.().catch(console.warn);
localStorage.key(0);
new Intl.DateTimeFormat().format();

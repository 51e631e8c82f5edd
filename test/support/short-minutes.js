// For `NODE_OPTIONS=--import`: what a server does every minute, it does ten times a second.
const { setInterval } = globalThis;
globalThis.setInterval = (work, ms, ...rest) => setInterval(work, ms === 60_000 ? 100 : ms, ...rest);

// Module hooks of a test process. They give the tests uvu with the runner's additions.
const standIns = new Map([
  ['uvu', './observed-tests.ts'],
  ['uvu/assert', './counted-assertions.ts'],
]);

/** @type {import('node:module').ResolveHook} */
export function resolve(specifier, context, nextResolve) {
  const standIn = standIns.get(specifier);
  return nextResolve(standIn ? new URL(standIn, import.meta.url).href : specifier, context);
}

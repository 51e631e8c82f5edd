import { buildClient, enableTypeScript, IS_CHECKOUT, install } from './prepare.js';

const words = process.argv.slice(2);
const needsApp = words.every((word) => word === '--demo' || word === 'prepare');

if (IS_CHECKOUT) install();
if (needsApp) buildClient();
await enableTypeScript();
// In this process, so that signals reach the server.
await import('../../server/src/app/cli.ts');

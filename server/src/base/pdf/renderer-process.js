// JavaScript, since a process starts without the TypeScript loader.
import { register } from 'tsx/esm/api';

register();
const loading = import('./layouts');

/** @typedef {import('./layouts').Layouts} Layouts */

process.on('disconnect', () => process.exit());
process.on(
  'message',
  async (/** @type {{ layout: keyof Layouts, content: never }} */ { layout, content }) => {
    try {
      const pdf = await (await loading).layouts[layout](content);
      process.send?.({ bytes: Buffer.from(await pdf.arrayBuffer()) });
    } catch (error) {
      process.send?.({ fault: error instanceof Error ? error.stack : String(error) });
    }
  },
);

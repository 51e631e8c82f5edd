// JavaScript, since a process starts without the TypeScript loader. It makes an empty database in the folder that it is
// given. That takes several times the memory of a running one, which only the end of a process gives back.
import { PGlite } from '@electric-sql/pglite';

const [dataDir = '', ...settings] = process.argv.slice(2);

// Left to itself, PGlite would make the database in memory, pack it and unpack it into the folder.
const folder = await PGlite.create({ dataDir, noInitDb: true });
const database = await PGlite.create({
  pgDataProxyFs: { fs: folder.Module.FS, pgDataPath: '/pglite/data', readOnly: false },
  initDbStartParams: settings,
  startParams: [...PGlite.defaultStartParams, ...settings],
});
await database.close();
process.exit(0);

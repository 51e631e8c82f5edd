// Loaded into each thread of a server. It appends to FLUSH_JOURNAL what every fsync has put on the disk.
const fs = require('node:fs');
const { open } = require('node:fs/promises');
const { basename, dirname, join } = require('node:path');

const BLOCK = 8192;
const lastFlushed = new Map();

/** An inode's number is used again, but not with the same time of birth. */
function identityOf(path) {
  const stats = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.isDirectory() ? 'folder' : 'file'} ${stats.ino} ${stats.birthtimeNs}`;
}

function flushOf(descriptor) {
  const link = `/proc/self/fd/${descriptor}`;
  const [id, path] = [identityOf(link), fs.readlinkSync(link)];
  if (id.startsWith('folder')) {
    const names = fs.readdirSync(path).map((name) => [name, identityOf(join(path, name))]);
    return { id, names: names.filter(([, child]) => child) };
  }
  const [bytes, earlier] = [fs.readFileSync(link), lastFlushed.get(id)];
  lastFlushed.set(id, bytes);
  const blocks = [];
  for (let at = 0; at < bytes.length; at += BLOCK) {
    const block = bytes.subarray(at, at + BLOCK);
    const before = earlier?.subarray(at, at + BLOCK) ?? Buffer.alloc(block.length);
    if (!block.equals(before)) blocks.push([at, block.toString('base64')]);
  }
  const place = { folder: identityOf(dirname(path)), name: basename(path) };
  return { id, ...place, size: bytes.length, blocks, isWhole: !earlier };
}

function record(descriptor) {
  fs.appendFileSync(process.env.FLUSH_JOURNAL, `${JSON.stringify(flushOf(descriptor))}\n`);
}

fs.fsyncSync = record;
fs.fdatasyncSync = record;
open(__filename).then((handle) => {
  Object.getPrototypeOf(handle).sync = async function sync() {
    record(this.fd);
  };
  return handle.close();
});

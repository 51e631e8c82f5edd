// JavaScript, since a thread starts without the TypeScript loader.
import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';

const { bytes, maxPixels } = workerData;
const [image] = await decode.all({ buffer: bytes });
if (!image || !('width' in image && 'height' in image)) throw new Error('The file holds no image.');
if (Number(image.width) * Number(image.height) > maxPixels) throw new Error('The image has too many pixels.');
const { width, height, data } = await image.decode();
parentPort?.postMessage({ width, height, data }, [/** @type {ArrayBuffer} */ (data.buffer)]);

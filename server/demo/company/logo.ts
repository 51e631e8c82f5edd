import { COMPANY_ID } from '@kladde/shared/company/settings/records';
import { setLogo } from '@kladde/shared/company/settings/settings';
import sharp from 'sharp';
import { storeFile } from '../../src/company/files/store-file';
import type { DemoContext } from '../context';

/** A drop and a flame. It has no lettering, since the server may have no fonts. */
const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="420" height="300">
  <path d="M130 14C96 72 36 130 36 192a94 94 0 0 0 188 0c0-62-60-120-94-178z" fill="#2f69b3"/>
  <path d="M286 14c14 58 104 96 104 178a94 94 0 0 1-188 0c0-32 14-56 34-76 4 22 12 32 24 38-6-52 2-100 26-140z"
    fill="#d9532c" stroke="#fff" stroke-width="12" stroke-linejoin="round"/>
  <path d="M70 196a60 60 0 0 0 52 56" fill="none" stroke="#fff" stroke-width="12" stroke-linecap="round"/>
</svg>`;

export async function addLogo(demo: DemoContext): Promise<void> {
  const { clientId } = await storeFile(demo.services, demo.caller('admin'), {
    clientId: demo.id('logo'),
    kind: 'photo',
    name: 'Logo.png',
    bytes: await sharp(Buffer.from(drawing)).png().toBuffer(),
  });
  await demo.run('admin', demo.at(-40, '08:00'), setLogo, { id: COMPANY_ID, clientId });
}

import type { Settings } from '../settings';
import { openDiskStorage } from './disk-storage';
import { prepareScratch } from './scratch';
import type { FileStorage } from './storage';

export async function openFiles(settings: Settings): Promise<FileStorage> {
  await prepareScratch(settings.dataDir);
  if (!settings.s3Url) return openDiskStorage(settings.dataDir);
  const { openS3Storage } = await import('./s3-storage');
  return openS3Storage(settings.s3Url, settings);
}

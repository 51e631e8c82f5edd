import { attachVoiceNote } from '@kladde/shared/field/voice-notes/operations';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Dexie, { type Table } from 'dexie';
import { onCleanup } from 'solid-js';
import { t } from '../../base/language/locale';
import { onceRead } from '../../base/unread-rows';
import { prepareFile } from '../../company/files/files';
import type { Store } from '../../store/create-store';
import { type StoredBytes, toStored } from '../../store/files/stored-bytes';
import { databaseName } from '../../store/storage/databases';

/** A recording that is running adds a piece every second, so one that is silent for this long has broken off. */
const ABANDONED_AFTER_MS = 10_000;

const fileName: Phrase = { de: 'Sprachnotiz', en: 'Voice note' };

/** A recording in the making. Its id becomes the voice note's. */
export interface RecordingInfo {
  readonly id: string;
  readonly workOrderId: string;
  readonly seconds: number;
}

interface Piece extends RecordingInfo, StoredBytes {
  readonly index: number;
  readonly storedAt: number;
}

async function withPieces<Result>(
  store: Store,
  work: (pieces: Table<Piece>) => Promise<Result>,
): Promise<Result> {
  const database = new Dexie(databaseName('tapes', store.me()), { cache: 'disabled' });
  database.version(1).stores({ pieces: '[id+index], id' });
  try {
    return await work(database.table('pieces'));
  } finally {
    database.close();
  }
}

/** Puts a piece on the disk, where it outlasts a reload or a crash. */
export async function keepPiece(
  store: Store,
  info: RecordingInfo,
  index: number,
  content: Blob,
): Promise<void> {
  const piece = { ...info, ...(await toStored(content)), index, storedAt: Date.now() };
  await withPieces(store, (pieces) => pieces.put(piece));
}

/** Makes a voice note of a recording, and only then lets go of its pieces. */
export async function saveRecording(
  store: Store,
  { id, workOrderId, seconds }: RecordingInfo,
  content: Blob,
): Promise<void> {
  if (!(await onceRead(() => store.get('voiceNotes', id)))) {
    const extension = content.type.includes('mp4') ? 'm4a' : 'webm';
    const file = await prepareFile(content, 'voice', `${t(fileName)}.${extension}`);
    await store.dispatch(
      attachVoiceNote,
      { id, workOrderId, seconds, clientId: file.clientId },
      { files: [file] },
    );
  }
  await withPieces(store, (pieces) => pieces.where({ id }).delete());
}

async function saveAbandoned(store: Store): Promise<void> {
  const all = await withPieces(store, (pieces) => pieces.toArray());
  // They come in the order of their key, so each recording is left with its last piece.
  for (const last of new Map(all.map((piece) => [piece.id, piece])).values()) {
    if (Math.abs(Date.now() - last.storedAt) < ABANDONED_AFTER_MS) continue;
    const parts = all.filter(({ id }) => id === last.id).map(({ bytes }) => bytes);
    await saveRecording(store, last, new Blob(parts, { type: last.type })).catch(console.error);
  }
}

/** Saves what a reload or a crash has cut off. It looks twice, since the cut may be only a moment ago. */
export function recoverRecordings(store: Store): void {
  const timers = [0, ABANDONED_AFTER_MS].map((delay) =>
    setTimeout(() => saveAbandoned(store).catch(console.error), delay),
  );
  onCleanup(() => {
    for (const timer of timers) clearTimeout(timer);
  });
}

import { MAX_RECORDING_SECONDS } from '@kladde/shared/field/voice-notes/records';
import { newId } from '../../store/new-id';
import type { Store } from '../../store/store';
import { keepPiece, type RecordingInfo } from './unsaved-recordings';

const PIECE_MS = 1000;
const BITS_PER_SECOND = 48_000;
const formats = ['audio/webm;codecs=opus', 'audio/mp4'];

export interface Recorded {
  readonly info: RecordingInfo;
  readonly content: Blob;
}

export interface Recording {
  stop(): void;
  /** Resolves however it ends: by `stop`, at the limit, when the app is hidden or the microphone is taken away. */
  readonly ended: Promise<Recorded>;
}

/** Browsers give the microphone to secure origins alone. */
export function canRecord(): boolean {
  return 'mediaDevices' in navigator && 'MediaRecorder' in window;
}

/** Throws a `DOMException` if the microphone is refused or missing. */
export async function startRecording(
  store: Store,
  workOrderId: string,
  onSeconds: (seconds: number) => void,
): Promise<Recording> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const mimeType = formats.find((format) => MediaRecorder.isTypeSupported(format));
  const recorder = new MediaRecorder(stream, { mimeType, audioBitsPerSecond: BITS_PER_SECOND });
  const startedAt = performance.now();
  const pieces: Blob[] = [];
  let info: RecordingInfo = { id: newId(), workOrderId, seconds: 0 };
  let keeping = Promise.resolve();

  function stop(): void {
    if (recorder.state !== 'inactive') recorder.stop();
  }

  recorder.addEventListener('dataavailable', ({ data }) => {
    const soFar = { ...info, seconds: Math.round((performance.now() - startedAt) / 1000) };
    info = soFar;
    if (data.size > 0) {
      const index = pieces.push(data);
      keeping = keeping.then(() => keepPiece(store, soFar, index, data)).catch(console.warn);
    }
    onSeconds(info.seconds);
    if (info.seconds >= MAX_RECORDING_SECONDS) stop();
  });

  const ended = new Promise<Recorded>((resolve) => {
    recorder.addEventListener('stop', async () => {
      document.removeEventListener('visibilitychange', stop);
      for (const track of stream.getTracks()) track.stop();
      await keeping;
      resolve({ info, content: new Blob(pieces, { type: pieces[0]?.type }) });
    });
  });
  // A tablet may end a hidden app without notice.
  document.addEventListener('visibilitychange', stop);
  recorder.start(PIECE_MS);
  return { stop, ended };
}

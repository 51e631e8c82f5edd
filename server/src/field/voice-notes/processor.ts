import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import type { Settings } from '../../base/settings';

const TIME_LIMIT_MS = 120_000;
/** Before each further try. With the time limits, they stay below the time after which a job counts as lost. */
const PAUSES_MS = [1000, 10_000, 60_000];
const MAX_ANSWER_BYTES = 1024 * 1024;

/** These endpoints tell the format by the file's name. */
const extensions: Readonly<Record<string, string>> = { mp4: 'm4a', mpeg: 'mp3', opus: 'ogg', '3gpp': '3gp' };

const Answer = v.pipe(v.string(), v.parseJson(), v.object({ text: v.string() }));

interface Recording {
  readonly bytes: Buffer;
  readonly mediaType: string;
}

type Transcription = { readonly text: string } | { readonly fault: string; readonly isFinal: boolean };

function formOf({ bytes, mediaType }: Recording, model: string): FormData {
  const format = mediaType.replace(/^audio\/(x-)?|;.*/g, '');
  const form = new FormData();
  form.set('model', model);
  form.set('response_format', 'json');
  form.set(
    'file',
    new Blob([new Uint8Array(bytes)], { type: mediaType }),
    `voice.${extensions[format] ?? format}`,
  );
  return form;
}

async function textIn({ body }: Response): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) return undefined;
    chunks.push(chunk);
  }
  const answer = v.safeParse(Answer, Buffer.concat(chunks).toString());
  return answer.success ? answer.output.text : undefined;
}

async function ask(
  url: string,
  settings: Settings,
  recording: Recording,
  stopping: AbortSignal,
): Promise<Transcription> {
  const { transcriptionApiKey: key, transcriptionModel } = settings;
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(new Error('It did not answer in time.')), TIME_LIMIT_MS);
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: key ? { authorization: `Bearer ${key}` } : {},
      body: formOf(recording, transcriptionModel),
      // A recording goes to the address that the operator gave, and nowhere else.
      redirect: 'manual',
      signal: AbortSignal.any([stopping, patience.signal]),
    });
    const { ok, status } = response;
    const text = await textIn(response);
    if (!ok)
      return { fault: `It answered ${status}.`, isFinal: status < 500 && status !== 408 && status !== 429 };
    return text === undefined ? { fault: 'Its answer holds no transcript.', isFinal: true } : { text };
  } catch (error) {
    stopping.throwIfAborted();
    return { fault: String((error instanceof Error && error.cause) || error), isFinal: false };
  } finally {
    clearTimeout(timer);
  }
}

/** Asks an OpenAI-compatible endpoint, and again after a temporary failure. Throws only if the server stops. */
export async function transcribe(
  url: string,
  settings: Settings,
  recording: Recording,
  stopping: AbortSignal,
): Promise<Transcription> {
  for (const pause of PAUSES_MS) {
    const outcome = await ask(url, settings, recording, stopping);
    if ('text' in outcome || outcome.isFinal) return outcome;
    await sleep(pause, undefined, { signal: stopping });
  }
  return ask(url, settings, recording, stopping);
}

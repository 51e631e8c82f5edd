import type { Phrase } from '@kladde/sync-protocol/phrase';
import { Refusal, type WireError } from '@kladde/sync-protocol/refusal';
import { ErrorAnswer } from '@kladde/sync-protocol/wire';
import * as v from 'valibot';
import { type Call, exchange, jsonOf, type Reply } from './http';

const phrases = {
  needsConnection: {
    de: 'Dafür wird eine Verbindung zum Server gebraucht. Bitte versuchen Sie es noch einmal, sobald Sie online sind.',
    en: 'This needs a connection to the server. Please try again once you are online.',
  },
  tooLarge: { de: 'Das ist dem Server zu groß.', en: 'This is too large for the server.' },
} satisfies Record<string, Phrase>;

const Problems = v.array(v.object({ path: v.string(), message: v.string() }));

export class NoConnection extends Refusal {
  constructor(phrase: Phrase = phrases.needsConnection) {
    super('blocked', phrase);
  }
}

/** The server has already put it in the user's language. */
function asWorded(message: string): Phrase {
  return { de: message, en: message };
}

function refusalFrom({ code, message, details }: WireError): Refusal {
  if (code !== 'invalid' || !v.is(Problems, details)) return new Refusal(code, asWorded(message), details);
  const problems = details.map((problem) => ({ path: problem.path, message: asWorded(problem.message) }));
  return new Refusal(code, asWorded(message), problems);
}

async function successOf(call: Call): Promise<Reply> {
  const reply = await exchange(call);
  if (!reply) throw new NoConnection();
  if (reply.status < 300) return reply;
  const body = jsonOf(reply);
  if (v.is(ErrorAnswer, body)) throw refusalFrom(body.error);
  throw reply.status === 413 ? new Refusal('payload_too_large', phrases.tooLarge) : new NoConnection();
}

/** A call whose answer somebody waits for. Every failure is a `Refusal`. */
export async function requestJson(call: Call): Promise<unknown> {
  const reply = await successOf(call);
  const body = reply.status === 204 ? null : jsonOf(reply);
  if (body === undefined) throw new NoConnection();
  return body;
}

export async function requestFile(call: Call): Promise<Blob> {
  const { parts, headers } = await successOf(call);
  const content = new Blob([...parts], { type: headers.get('content-type') ?? '' });
  // The server delivers HTML only as an attachment, so any other HTML comes from a captive portal.
  if (content.type.startsWith('text/html') && !headers.has('content-disposition')) throw new NoConnection();
  return content;
}

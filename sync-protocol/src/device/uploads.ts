import type { WireError } from '../refusal';
import { MAX_IDS_PER_CHECK, MissingAnswer, UploadAnswer } from '../wire';
import { RetryDelays } from './backoff';
import type { Device } from './device';
import type { FileState, OutboxFile } from './storage';
import { classify, type Failure } from './transport';

/** Sends files one at a time, on a lane of their own. */
export class Uploads {
  readonly #device: Device;
  readonly #delays: RetryDelays;

  constructor(device: Device) {
    this.#device = device;
    this.#delays = new RetryDelays(device.options);
  }

  dueIn(): number {
    return Math.min(...this.#inState('pending').map(({ clientId }) => this.#delays.remaining(clientId)));
  }

  retryNow(): void {
    this.#delays.retryNow();
  }

  get hasUnchecked(): boolean {
    return this.#inState('sent').length > 0;
  }

  async send(): Promise<Failure | undefined> {
    // Small files first, and one that keeps failing last, so that no file holds up the others.
    const failures = ({ clientId }: OutboxFile): number => this.#delays.failures(clientId);
    const [file] = this.#inState('pending')
      .filter(({ clientId }) => this.#delays.remaining(clientId) === 0)
      .sort((a, b) => failures(a) - failures(b) || a.size - b.size);
    if (!file) return undefined;

    const { outbox, transport } = this.#device.options;
    this.#delays.hold(file.clientId);
    const content = await outbox.readContent(file.clientId);
    if (!content) return this.#move(file, 'refused', { code: 'not_found', message: '' });
    const answer = classify(await transport({ path: '/uploads', upload: { file, content } }), UploadAnswer);
    if (answer.kind === 'refused') return this.#move(file, 'refused', answer.error);
    if (answer.kind !== 'ok') return answer;
    if (answer.body.sha256 !== file.sha256)
      return this.#move(file, 'refused', { code: 'conflict', message: '' });
    return this.#move(file, 'sent');
  }

  /**
   * Asks whether the server holds the files that it confirmed, and takes the `head` of that answer.
   * From then on, a restore that loses one of them cannot go unnoticed.
   */
  async check(): Promise<Failure | undefined> {
    const { options, meta } = this.#device;
    const sent = this.#inState('sent').slice(0, MAX_IDS_PER_CHECK);
    const json = { deviceId: options.deviceId, head: meta.head, files: sent.map(({ clientId }) => clientId) };
    const answer = classify(await options.transport({ path: '/sync/missing', json }), MissingAnswer);
    if (answer.kind !== 'ok') return answer;
    const missing = new Set(answer.body.files);
    const files = sent.map(
      (file): OutboxFile => ({ ...file, state: missing.has(file.clientId) ? 'pending' : 'kept' }),
    );
    await this.#device.updateOutbox({ files, meta: { ...meta, head: answer.body.head } });
    return undefined;
  }

  #inState(state: FileState): OutboxFile[] {
    return [...this.#device.files.values()].filter((file) => file.state === state);
  }

  async #move(file: OutboxFile, state: FileState, error?: WireError): Promise<undefined> {
    const since = this.#device.options.now().toISOString();
    await this.#device.updateOutbox({ files: [{ ...file, state, since, ...(error && { error }) }] });
    this.#delays.release(file.clientId);
    return undefined;
  }
}

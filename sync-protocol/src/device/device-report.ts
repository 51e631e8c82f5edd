import { isSame } from '../canonical';
import { Acknowledgement, type DeviceReport } from '../wire';
import type { Device } from './device';
import { classify, type Failure } from './transport';

type State = Pick<DeviceReport, 'waitingOperations' | 'waitingFiles' | 'digest'>;

/** Tells the admin console what only the device knows, whenever that has changed. */
export class Reporter {
  readonly #device: Device;
  #reported: State | undefined;

  constructor(device: Device) {
    this.#device = device;
  }

  get hasChanged(): boolean {
    return !isSame(this.#state(), this.#reported);
  }

  async send(): Promise<Failure | undefined> {
    const { options } = this.#device;
    const state = this.#state();
    const described = await options.describeDevice();
    const json = { ...state, ...described, deviceId: options.deviceId, sentAt: options.now().toISOString() };
    const answer = classify(await options.transport({ path: '/sync/device', json }), Acknowledgement);
    if (answer.kind === 'refused') options.onFault(answer.error);
    else if (answer.kind !== 'ok') return answer;
    this.#reported = state;
    return undefined;
  }

  #state(): State {
    const { entries, files, checkpoint } = this.#device;
    return {
      waitingOperations: [...entries.values()].filter(({ state }) => state === 'pending').length,
      waitingFiles: [...files.values()].filter(({ state }) => state === 'pending').length,
      digest: checkpoint?.digest ?? null,
    };
  }
}

import type { Locale } from '@kladde/sync-protocol/phrase';
import { parse } from '@kladde/sync-protocol/validation';
import { type Accessor, createSignal } from 'solid-js';
import * as v from 'valibot';
import { requestJson } from '../../store/network/request';
import { redeem } from './redeem';

const url = '/auth/setup';
const SetUpState = v.object({ needed: v.boolean(), demoClosed: v.optional(v.boolean(), false) });
type SetUpState = v.InferOutput<typeof SetUpState>;

interface SetUp {
  readonly token: string;
  readonly companyName: string;
  readonly name: string;
  readonly email: string;
  readonly password: string;
  readonly locale: Locale;
}

/** Undefined until the server answers. If it never does, the page's form says so when it is sent. */
export function createSetUpState(): Accessor<SetUpState | undefined> {
  const [state, setState] = createSignal<SetUpState>();
  requestJson({ method: 'GET', url })
    .then((answer) => setState(parse(SetUpState, answer)))
    .catch((error: unknown) => console.info('Could not ask whether Kladde is set up.', error));
  return state;
}

export function setUp(body: SetUp): Promise<void> {
  return redeem({ url, email: body.email, body, whenSpent: 'conflict' });
}

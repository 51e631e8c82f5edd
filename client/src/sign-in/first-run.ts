import type { Locale } from '@kladde/sync-protocol/phrase';
import { parse } from '@kladde/sync-protocol/validation';
import { type Accessor, createSignal } from 'solid-js';
import * as v from 'valibot';
import { requestJson } from '../store/request';
import { redeem } from './redeem';

const url = '/auth/setup';
const SetUpState = v.object({ needed: v.boolean() });

export interface SetUp {
  readonly token: string;
  readonly companyName: string;
  readonly name: string;
  readonly email: string;
  readonly password: string;
  readonly locale: Locale;
}

/** Undefined until the server answers. If it never does, the page's form says so when it is sent. */
export function createSetUpNeeded(): Accessor<boolean | undefined> {
  const [needed, setNeeded] = createSignal<boolean>();
  requestJson({ method: 'GET', url })
    .then((answer) => setNeeded(parse(SetUpState, answer).needed))
    .catch((error: unknown) => console.info('Could not ask whether Kladde is set up.', error));
  return needed;
}

export function setUp(body: SetUp): Promise<void> {
  return redeem({ url, email: body.email, body, whenSpent: 'conflict' });
}

import { Me } from '@kladde/shared/base/me';
import { CodeRequired } from '@kladde/shared/company/sign-in/answers';
import { Refusal } from '@kladde/sync-protocol/refusal';
import { parse } from '@kladde/sync-protocol/validation';
import * as v from 'valibot';
import { acceptSignIn, signIn } from '../../store/account';
import { NoConnection, requestJson } from '../../store/network/request';

interface Redemption {
  readonly url: string;
  readonly email: string;
  readonly body: { readonly token: string; readonly password: string; readonly code?: string | undefined };
  /** What the server says of a link that has been used. */
  readonly whenSpent: Refusal['code'];
}

const AboutCode = v.union([CodeRequired, v.object({ reason: v.literal('code_wrong') })]);

/** An error about the code means that the password is right, and that the lost attempt used the code up. */
function isAboutCode(error: unknown): boolean {
  return error instanceof Refusal && v.is(AboutCode, error.details);
}

/** Sets a password with a link that works once, and signs in. */
export async function redeem({ url, email, body, whenSpent }: Redemption): Promise<void> {
  try {
    acceptSignIn(parse(Me, await requestJson({ method: 'POST', url, body })));
  } catch (error) {
    if (!(error instanceof Refusal && error.code === whenSpent)) throw error;
    // A try whose answer was lost may have used up the link, and then this password is set.
    await signIn(email, body.password, body.code).catch((second: unknown) => {
      throw second instanceof NoConnection || isAboutCode(second) ? second : error;
    });
  }
}

import { createSignal, type JSX, Show } from 'solid-js';
import * as v from 'valibot';
import { t } from '../../base/language/locale';
import { requestJson } from '../../store/network/request';
import { LinkButton } from '../../ui/controls/button';
import { passwordWords } from './phrases';

const Offered = v.object({ offered: v.literal(true) });

/** Shown only where the server can send e-mail. */
export function ForgotLink(): JSX.Element {
  const [offered, setOffered] = createSignal(false);
  requestJson({ method: 'GET', url: '/auth/forgot' })
    .then((answer) => setOffered(v.is(Offered, answer)))
    .catch((error: unknown) => console.info('Could not ask whether the server sends e-mail.', error));
  return (
    <Show when={offered()}>
      <LinkButton href="/forgot" variant="ghost" wide>
        {t(passwordWords.forgot)}
      </LinkButton>
    </Show>
  );
}

import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { createPictureUrl } from '../../company/files/picture-url';

/** It shows nothing until the file is at hand. */
export function ChangeOrderSignature(props: { clientId: string }): JSX.Element {
  const url = createPictureUrl(() => props.clientId);
  return (
    <Show when={url()}>
      {(src) => <img src={src()} alt={t({ de: 'Unterschrift', en: 'Signature' })} width={200} height={80} />}
    </Show>
  );
}

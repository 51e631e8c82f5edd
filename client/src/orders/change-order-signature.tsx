import { reportWords } from '@kladde/shared/reports/phrases';
import { type JSX, Show } from 'solid-js';
import { createPictureUrl } from '../documents/picture-url';
import { t } from '../language/locale';

/** It shows nothing until the file is at hand. */
export function ChangeOrderSignature(props: { clientId: string }): JSX.Element {
  const url = createPictureUrl(() => props.clientId);
  return (
    <Show when={url()}>
      {(src) => <img src={src()} alt={t(reportWords.signature)} width={200} height={80} />}
    </Show>
  );
}

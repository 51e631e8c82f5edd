import Upload from 'lucide-solid/icons/upload';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { LinkButton } from '../../ui/controls/button';
import { importWords } from './phrases';

export function ImportLink(props: { list: 'customers' | 'catalogue' }): JSX.Element {
  const store = useStore();
  return (
    <Show when={store.may(`${props.list}.write`)}>
      <LinkButton href={`/${props.list}/import`} icon={Upload}>
        {t(importWords.import)}
      </LinkButton>
    </Show>
  );
}

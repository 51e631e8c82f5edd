import type { Right } from '@kladde/shared/base/rights';
import Upload from 'lucide-solid/icons/upload';
import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { LinkButton } from '../../ui/controls/button';
import { importWords } from './phrases';

export function ImportLink(props: { href: string; right: Right }): JSX.Element {
  const store = useStore();
  return (
    <Show when={store.may(props.right)}>
      <LinkButton href={props.href} icon={Upload}>
        {t(importWords.import)}
      </LinkButton>
    </Show>
  );
}

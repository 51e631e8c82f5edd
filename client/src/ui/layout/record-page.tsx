import type { Phrase } from '@kladde/sync-protocol/phrase';
import { useParams } from '@solidjs/router';
import SearchX from 'lucide-solid/icons/search-x';
import { type Accessor, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { EmptyState } from '../feedback/empty-state';
import { Card } from './card';
import { type BackLink, Page } from './page';

const phrases = {
  title: { de: 'Nicht gefunden', en: 'Not found' },
  missing: { de: 'Dieser Eintrag ist nicht auf diesem Gerät', en: 'This record is not on this device' },
  why: {
    de: 'Ist er neu, erscheint er hier von selbst, sobald das Gerät Verbindung hat. Sonst ist er nicht für Sie freigegeben, oder der Link stimmt nicht.',
    en: 'If it is new, it will appear here once the device is connected. Otherwise it is not shared with you, or the link is wrong.',
  },
} satisfies Record<string, Phrase>;

/** The page of the record that the address's `:id` names. */
export function RecordPage<Row extends object>(props: {
  find: (id: string | undefined) => Row | undefined;
  back: BackLink;
  children: (row: Accessor<Row>) => JSX.Element;
}): JSX.Element {
  const params = useParams();
  const missing = (): JSX.Element => (
    <Page title={t(phrases.title)} back={props.back} width="narrow">
      <Card>
        <EmptyState icon={SearchX} title={t(phrases.missing)}>
          {t(phrases.why)}
        </EmptyState>
      </Card>
    </Page>
  );
  return (
    <Show when={props.find(params.id)} fallback={missing()}>
      {(row) => props.children(row)}
    </Show>
  );
}

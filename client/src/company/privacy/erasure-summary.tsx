import { formatDay } from '@kladde/shared/base/language/format';
import { ownName } from '@kladde/shared/base/naming';
import { entityLabel, entityOf } from '@kladde/shared/company/audit/entity';
import { declared, mentionsUnder } from '@kladde/shared/company/privacy/declared';
import type { ErasurePreview } from '@kladde/shared/company/privacy/preview';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { For, type JSX, Show } from 'solid-js';
import { locale, t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Banner } from '../../ui/feedback/banner';
import { Card } from '../../ui/layout/card';
import { List, ListRow } from '../../ui/lists/list';
import { resultKinds } from '../search/kinds';

const phrases = {
  notYet: { de: 'Löschen ist noch nicht möglich', en: 'Nothing can be erased yet' },
  goes: { de: 'Wird gelöscht', en: 'Will be erased' },
  history: { de: 'Frühere Stände dieser Angaben', en: 'Earlier versions of these details' },
  where: {
    de: 'Im Änderungsprotokoll und in der Sync-Konsole. Die Geräte folgen beim nächsten Abgleich.',
    en: 'In the audit log and the sync console. Devices follow when they next sync.',
  },
  stays: { de: 'Bleibt erhalten', en: 'Stays' },
  until: { de: 'Frist bis {day}.', en: 'The period ends on {day}.' },
  mentions: { de: 'Bitte selbst prüfen', en: 'Please check yourself' },
  whyMentions: {
    de: 'Auch diese Einträge enthalten den Namen, die E-Mail-Adresse oder die Telefonnummer. Sie bleiben unverändert.',
    en: 'These records also have the name, e-mail address or phone number in them. They are left as they are.',
  },
} satisfies Record<string, Phrase>;

function Mention({ entity, id, workOrderId: parentId }: ErasurePreview['mentions'][number]): JSX.Element {
  const store = useStore();
  const table = parentId ? mentionsUnder()?.table : undefined;
  const parent = table && store.get(table, parentId);
  const kind = resultKinds
    .all()
    .find((one) => (table ? one.table === table : entityOf(one.table) === entity));
  return (
    <ListRow
      title={t(entityLabel(entity))}
      detail={parent && ownName(table, parent)}
      href={kind && kind.paths.office + (parentId ?? id)}
    />
  );
}

export function Mentions(props: Pick<ErasurePreview, 'mentions'>): JSX.Element {
  return (
    <Show when={props.mentions.length > 0}>
      <Banner tone="warning" title={t(phrases.mentions)}>
        {t(phrases.whyMentions)}
      </Banner>
      <Card flush>
        <List label={t(phrases.mentions)}>
          <For each={props.mentions}>{(mention) => <Mention {...mention} />}</For>
        </List>
      </Card>
    </Show>
  );
}

export function ErasureSummary(props: { preview: ErasurePreview }): JSX.Element {
  const [obstacles, goes, stays] = [declared('obstacles'), declared('goes'), declared('stays')];
  const worded = (phrase?: Phrase): string => (phrase ? t(phrase) : '');
  const untilText = (day: string | null): string =>
    day ? t(phrases.until, { day: formatDay(day, locale()) }) : '';
  return (
    <>
      <Show when={props.preview.obstacles.length > 0}>
        <Banner tone="warning" title={t(phrases.notYet)}>
          <For each={props.preview.obstacles}>{({ kind }) => <p>{worded(obstacles[kind])}</p>}</For>
        </Banner>
      </Show>
      <Card flush title={t(phrases.goes)}>
        <List>
          <For each={props.preview.goes}>
            {({ kind, count }) => <ListRow title={worded(goes[kind])} trailing={count} />}
          </For>
          <ListRow title={t(phrases.history)} detail={t(phrases.where)} />
        </List>
      </Card>
      <Show when={props.preview.stays.length > 0}>
        <Card flush title={t(phrases.stays)}>
          <List>
            <For each={props.preview.stays}>
              {({ kind, count, until }) => (
                <ListRow
                  title={worded(stays[kind]?.what)}
                  detail={`${worded(stays[kind]?.why)} ${untilText(until)}`}
                  trailing={stays[kind]?.uncounted ? undefined : count}
                />
              )}
            </For>
          </List>
        </Card>
      </Show>
      <Mentions mentions={props.preview.mentions} />
    </>
  );
}

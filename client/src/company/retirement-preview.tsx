import { tables } from '@kladde/shared/base/area';
import type { Retirement } from '@kladde/shared/base/references/declaration';
import { countReferrers, findReferrers } from '@kladde/shared/base/references/lookup';
import type { TableName } from '@kladde/shared/base/tables';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import type { Row } from '@kladde/sync-protocol/table';
import { type JSX, Show } from 'solid-js';
import { locale, plural, t } from '../base/language/locale';
import { createQuery } from '../store/query';
import { Banner } from '../ui/feedback/banner';

/** Such as "3 orders and 1 maintenance plan". Empty if nothing is counted. */
export function countsInWords(counts: Readonly<Record<string, number>>): string {
  const parts = Object.values(tables).flatMap(({ counted }) => {
    const count = counted && counts[counted.key];
    return count ? plural(counted, count) : [];
  });
  return new Intl.ListFormat(locale()).format(parts);
}

/** Counts the records on this device that retiring this one concerns. The sentence takes them as `{records}`. */
export function RetirementPreview(props: {
  table: TableName;
  record: Row;
  kind: Retirement;
  sentence: Phrase;
}): JSX.Element {
  const records = createQuery(async (tx) =>
    countsInWords(countReferrers(await findReferrers(tx, props.table, props.record, props.kind))),
  );
  return (
    <Show when={records()}>
      {(words) => <Banner tone="neutral">{t(props.sentence, { records: words() })}</Banner>}
    </Show>
  );
}

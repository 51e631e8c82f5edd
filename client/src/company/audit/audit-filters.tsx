import { domain } from '@kladde/shared/base/area';
import { accessActions } from '@kladde/shared/company/audit/access-actions';
import { auditedEntities } from '@kladde/shared/company/audit/entity';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Search from 'lucide-solid/icons/search';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { DayField } from '../../ui/fields/day-field';
import type { FieldProps } from '../../ui/fields/field';
import type { Option } from '../../ui/fields/option';
import { Select } from '../../ui/fields/select';
import { TextField } from '../../ui/fields/text-field';
import { createAddressState } from '../../ui/layout/address-state';

export const filterLabels = {
  q: { de: 'Suche', en: 'Search' },
  entity: { de: 'Art des Eintrags', en: 'Kind of record' },
  userId: { de: 'Wer', en: 'Who' },
  action: { de: 'Aktion', en: 'Action' },
  from: { de: 'Von', en: 'From' },
  to: { de: 'Bis', en: 'To' },
} satisfies Record<string, Phrase>;

const all: Phrase = { de: 'Alle', en: 'All' };

function sorted(entries: readonly (readonly [string, string])[]): Option[] {
  return entries.map(([value, label]) => ({ value, label })).sort((a, b) => a.label.localeCompare(b.label));
}

function filter(name: keyof typeof filterLabels): FieldProps<string> {
  const [value, onChange] = createAddressState(name);
  return {
    get label() {
      return t(filterLabels[name]);
    },
    get value() {
      return value();
    },
    onChange,
  };
}

export function AuditFilters(): JSX.Element {
  const store = useStore();
  const [q, entity, userId] = [filter('q'), filter('entity'), filter('userId')];
  const [action, from, to] = [filter('action'), filter('from'), filter('to')];
  return (
    <div class="audit-filters">
      <TextField type="search" icon={Search} {...q} />
      <Select
        placeholder={t(all)}
        options={sorted([...auditedEntities()].map(([name, { label }]) => [name, t(label)]))}
        {...entity}
      />
      <Select
        placeholder={t(all)}
        options={sorted(store.all('users').map(({ id, name }) => [id, name]))}
        {...userId}
      />
      <Select
        placeholder={t(all)}
        options={sorted([
          ...[...domain.operations.values()].map(({ type, label }): [string, string] => [type, t(label)]),
          ...Object.entries(accessActions).map(([type, label]): [string, string] => [type, t(label)]),
        ])}
        {...action}
      />
      <DayField expects="past" {...from} />
      <DayField expects={from.value ? { from: from.value } : 'past'} {...to} />
    </div>
  );
}

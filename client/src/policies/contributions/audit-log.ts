import type { AuditItem } from '@kladde/shared/company/audit/item';
import { Answers } from '@kladde/shared/policies/records';
import { withDefaults } from '@kladde/shared/policies/templates/schema';
import { changedFields } from '@kladde/sync-protocol/canonical';
import * as v from 'valibot';
import { locale } from '../../base/language/locale';
import type { AuditParts } from '../../company/page-parts';

/** The policies' variables are stored in one field. Each that has changed is told as a field of its own. */
function withAnswersAsFields(item: AuditItem): AuditItem {
  if (item.entity !== 'policy_library') return item;
  const answersIn = (side: AuditItem['before']): Answers => v.parse(v.fallback(Answers, {}), side?.answers);
  const changed = changedFields(answersIn(item.before), answersIn(item.after));
  function spread(side: AuditItem['before']): AuditItem['before'] {
    if (!side) return null;
    const { answers: _, ...others } = side;
    const inEffect = withDefaults(answersIn(side), locale());
    return { ...others, ...Object.fromEntries(changed.map((name) => [name, inEffect[name]])) };
  }
  return { ...item, before: spread(item.before), after: spread(item.after) };
}

export default { rewrite: withAnswersAsFields } satisfies AuditParts;

import { activities } from '@kladde/shared/field/records';
import { activityLabels } from '@kladde/shared/field/time/labels';
import { onActivity, onOrder, type Target } from '@kladde/shared/field/time/running-timers';
import { correctsTimeOf } from '@kladde/shared/field/timesheets/access';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import { createMemo, type JSX, splitProps } from 'solid-js';
import { t } from '../../../base/language/locale';
import { orderChoices } from '../../../orders/order-choices';
import { useStore } from '../../../store/store';
import { Combobox } from '../../../ui/fields/combobox/combobox';
import type { Option } from '../../../ui/fields/option';
import type { FieldBinding } from '../../../ui/forms/create-form';

const phrases = {
  target: { de: 'Auftrag oder Tätigkeit', en: 'Order or activity' },
  noOrder: { de: 'Ohne Auftrag', en: 'No order' },
} satisfies Record<string, Phrase>;

/** The field's value as the fields of a payload. */
export function bookingOn(target: string): Target {
  const activity = activities.find((known) => known === target);
  return activity ? onActivity(activity) : onOrder(target);
}

/** What a person's time is booked on. */
export function TargetField(props: FieldBinding<string> & { userId: string }): JSX.Element {
  const store = useStore();
  const [{ userId }, field] = splitProps(props, ['userId']);
  const options = createMemo((): Option[] => {
    const booksActivities =
      userId === store.me().id || correctsTimeOf(store.me(), userId, store.all('memberships'));
    return [
      ...(booksActivities ? activities : []).map((value) => ({
        value,
        label: t(activityLabels[value]),
        detail: t(phrases.noOrder),
      })),
      ...orderChoices(store),
    ];
  });
  return <Combobox required label={t(phrases.target)} options={options()} {...field} />;
}

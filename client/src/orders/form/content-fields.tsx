import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import type { FieldBinding } from '../../ui/forms/create-form';
import { Card } from '../../ui/layout/card';
import { Grid } from '../../ui/layout/layout';
import { MilestonesEditor } from '../milestones/milestones-editor';
import { orderWords } from '../phrases';
import { PositionsEditor } from '../positions/sheet/positions-editor';
import { type ContentRows, formSheet } from '../positions/sheet/sheet';
import { ChecklistEditor } from './checklist-editor';

type ContentForm = { field<List extends keyof ContentRows>(list: List): unknown };

/** The positions, checklist and milestones in the form of a new order or a template. */
export function ContentFields(props: { form: ContentForm }): JSX.Element {
  const store = useStore();
  const field = <List extends keyof ContentRows>(list: List): FieldBinding<ContentRows[List]> =>
    props.form.field(list) as FieldBinding<ContentRows[List]>;
  const positions = formSheet(field('positions'));
  const checklist = formSheet(field('checklist'));
  const milestones = formSheet(field('milestones'));
  return (
    <>
      <Card flush title={t(orderWords.positions)}>
        <PositionsEditor sheet={positions} />
      </Card>
      <Grid min={420}>
        <ChecklistEditor sheet={checklist} editable />
        <Show when={store.may('orders.plan')}>
          <MilestonesEditor sheet={milestones} editable />
        </Show>
      </Grid>
    </>
  );
}

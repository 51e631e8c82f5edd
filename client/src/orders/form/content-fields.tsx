import { type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { useStore } from '../../store/store';
import { Banner } from '../../ui/feedback/banner';
import type { FieldBinding } from '../../ui/forms/create-form';
import { Card } from '../../ui/layout/card';
import { Grid } from '../../ui/layout/layout';
import { MilestonesEditor } from '../milestones/milestones-editor';
import { orderWords } from '../phrases';
import { PositionsEditor } from '../positions/sheet/positions-editor';
import { type ContentRows, formSheet } from '../positions/sheet/sheet';
import { ChecklistEditor } from './checklist-editor';

type ContentForm = { field<List extends keyof ContentRows>(list: List): unknown };

interface ContentFieldsProps {
  form: ContentForm;
  /** The stored positions and milestones have prices that the form lacks, so saving the lists would lose them. */
  lacksPrices?: boolean;
}

const needsPrices = {
  de: 'Positionen und Meilensteine einer Vorlage kann nur ändern, wer Preise sehen darf.',
  en: 'Only someone who may see prices can change the positions and milestones of a template.',
};

/** The positions, checklist and milestones in the form of a new order or a template. */
export function ContentFields(props: ContentFieldsProps): JSX.Element {
  const store = useStore();
  const field = <List extends keyof ContentRows>(list: List): FieldBinding<ContentRows[List]> =>
    props.form.field(list) as FieldBinding<ContentRows[List]>;
  const positions = formSheet(field('positions'));
  const checklist = formSheet(field('checklist'));
  const milestones = formSheet(field('milestones'));
  return (
    <>
      <Show when={props.lacksPrices}>
        <Banner tone="neutral">{t(needsPrices)}</Banner>
      </Show>
      <Card flush title={t(orderWords.positions)}>
        <PositionsEditor sheet={positions} mayEdit={() => !props.lacksPrices} />
      </Card>
      <Grid min={420}>
        <ChecklistEditor sheet={checklist} editable />
        <Show when={store.may('orders.plan')}>
          <MilestonesEditor sheet={milestones} editable={!props.lacksPrices} />
        </Show>
      </Grid>
    </>
  );
}

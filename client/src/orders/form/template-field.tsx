import { templateContent } from '@kladde/shared/orders/templates/content';
import type { OrderTemplate } from '@kladde/shared/orders/templates/records';
import { batch, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { showsPrices } from '../../company/people/shows-prices';
import type { Store } from '../../store/store';
import { useStore } from '../../store/store';
import { Combobox } from '../../ui/fields/combobox/combobox';
import { contentRows } from '../positions/sheet/sheet';
import { templateOptions, templateSummary, templateWords } from '../templates/template-words';
import type { OrderForm } from './order-values';

/** Without both rights the form cannot hold all of a template, so the server adds its content instead. */
function copiesTemplates(store: Store): boolean {
  return showsPrices(store) && store.may('orders.plan');
}

/** Choosing a template replaces what the one before it brought, and keeps what was typed. */
export function TemplateField(props: { form: OrderForm }): JSX.Element {
  const store = useStore();
  const { form } = props;
  const chosen = (): OrderTemplate | undefined => store.get('orderTemplates', form.values.templateId);

  function fillRows(template: OrderTemplate | undefined): void {
    const brought = contentRows(template ? templateContent(template) : {});
    const former = new Set(form.values.broughtIds);
    for (const list of ['positions', 'checklist', 'milestones'] as const) {
      const own = form.values[list].filter(({ id }) => !former.has(id));
      const first = Math.min(1, ...own.map(({ sort }) => sort)) - brought[list].length;
      form.setValues({
        [list]: [...brought[list].map((row, index) => ({ ...row, sort: first + index })), ...own],
      });
    }
    form.setValues(
      'broughtIds',
      [...brought.positions, ...brought.checklist, ...brought.milestones].map(({ id }) => id),
    );
  }

  function choose(id: string): void {
    const [former, template] = [chosen(), store.get('orderTemplates', id)];
    if (former?.id === template?.id) return;
    batch(() => {
      for (const name of ['title', 'description'] as const) {
        if (['', former?.[name]].includes(form.values[name]))
          form.field(name).onChange(template?.[name] ?? '');
      }
      fillRows(copiesTemplates(store) ? template : undefined);
      form.field('templateId').onChange(id);
    });
  }

  function hint(): string | undefined {
    const template = chosen();
    return template && templateSummary(template);
  }

  return (
    <Show when={templateOptions(store, form.values.templateId).length > 0}>
      <Combobox
        {...form.field('templateId')}
        label={t(templateWords.template)}
        hint={hint()}
        options={templateOptions(store, form.values.templateId)}
        onChange={choose}
      />
    </Show>
  );
}

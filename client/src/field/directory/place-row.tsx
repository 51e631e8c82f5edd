import { formatAddress } from '@kladde/shared/base/language/format';
import type { Phrase } from '@kladde/sync-protocol/phrase';
import Navigation from 'lucide-solid/icons/navigation';
import Phone from 'lucide-solid/icons/phone';
import { createMemo, type JSX, Show } from 'solid-js';
import { t } from '../../base/language/locale';
import { customerResults, siteResults } from '../../customers/result-kinds';
import { useStore } from '../../store/store';
import { LinkButton } from '../../ui/controls/button';
import { callHref, routeHref } from '../../ui/controls/contact-links';
import { ListRow } from '../../ui/lists/list';
import type { Place } from './places';
import './directory.css';

const phrases = {
  call: { de: '{name} anrufen', en: 'Call {name}' },
  route: { de: 'Route zu {name}', en: 'Directions to {name}' },
} satisfies Record<string, Phrase>;

export function PlaceRow(props: { place: Place }): JSX.Element {
  const store = useStore();
  const reach = createMemo(() => {
    const site = props.place.type === 'site' ? store.get('sites', props.place.id) : undefined;
    const customer = store.get('customers', site?.customerId ?? props.place.id);
    return {
      person: site?.onSiteContact?.phone ? site.onSiteContact : customer,
      address: formatAddress(site?.address ?? customer?.address),
    };
  });
  return (
    <ListRow
      href={`${(props.place.type === 'site' ? siteResults : customerResults).paths.field}${props.place.id}`}
      title={props.place.title}
      detail={props.place.subtitle}
      trailing={
        <>
          <Show when={reach().person?.phone}>
            {(phone) => (
              <LinkButton
                data-square
                class="place-action"
                icon={Phone}
                href={callHref(phone())}
                aria-label={t(phrases.call, { name: reach().person?.name ?? '' })}
              />
            )}
          </Show>
          <Show when={reach().address}>
            {(address) => (
              <LinkButton
                data-square
                class="place-action"
                icon={Navigation}
                href={routeHref(address())}
                target="_blank"
                rel="noreferrer"
                aria-label={t(phrases.route, { name: props.place.title })}
              />
            )}
          </Show>
        </>
      }
    />
  );
}

import type { Phrase } from '@kladde/sync-protocol/phrase';
import KeyRound from 'lucide-solid/icons/key-round';
import MapPin from 'lucide-solid/icons/map-pin';
import Phone from 'lucide-solid/icons/phone';
import { type JSX, type ParentProps, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { t } from '../../base/language/locale';
import { customerWords } from '../../customers/phrases';
import { callHref, routeHref } from '../../ui/controls/contact-links';
import type { Icon } from '../../ui/graphics/icon';
import './site-briefing.css';

const noPhone: Phrase = { de: 'Keine Telefonnummer', en: 'No phone number' };

export function Fact(props: ParentProps<{ icon: Icon; label: string; href?: string }>): JSX.Element {
  const isWeb = (): boolean => props.href?.startsWith('https:') ?? false;
  return (
    <Dynamic
      component={props.href ? 'a' : 'div'}
      class="briefing-fact"
      href={props.href}
      target={isWeb() ? '_blank' : undefined}
      rel={isWeb() ? 'noreferrer' : undefined}
    >
      <Dynamic component={props.icon} />
      <span>
        <span class="muted small">{props.label}</span>
        <span class="typed-text">{props.children}</span>
      </span>
    </Dynamic>
  );
}

export function AddressFact(props: { label: string; address: string }): JSX.Element {
  return (
    <Show when={props.address}>
      <Fact icon={MapPin} label={props.label} href={routeHref(props.address)}>
        {props.address}
      </Fact>
    </Show>
  );
}

export function PersonFact(props: {
  label: string | null;
  who: { readonly name: string; readonly phone: string | null } | null | undefined;
}): JSX.Element {
  return (
    <Show when={props.who} keyed>
      {({ name, phone }) => (
        <Fact
          icon={Phone}
          label={[props.label, name].filter(Boolean).join(' · ')}
          href={phone ? callHref(phone) : undefined}
        >
          {phone ?? t(noPhone)}
        </Fact>
      )}
    </Show>
  );
}

export function AccessFact(props: { notes: string | null | undefined }): JSX.Element {
  return (
    <Show when={props.notes}>
      <Fact icon={KeyRound} label={t(customerWords.accessNotes)}>
        {props.notes}
      </Fact>
    </Show>
  );
}

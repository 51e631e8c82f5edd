import { type JSX, Show } from 'solid-js';

/** The "(0)" of `+49 (0)30 …` is written but not dialled. */
export function callHref(phone: string): string {
  const dialled = phone.trim().startsWith('+') ? phone.replace('(0)', '') : phone;
  return `tel:${dialled.replace(/[^\d+]/g, '')}`;
}

/** Opens the device's own map app where there is a way to ask for it. */
export function routeHref(address: string): string {
  const place = encodeURIComponent(address);
  if (/Android/.test(navigator.userAgent)) return `geo:0,0?q=${place}`;
  if (/iPhone|iPad|Macintosh/.test(navigator.userAgent)) return `https://maps.apple.com/?daddr=${place}`;
  return `https://www.openstreetmap.org/search?query=${place}`;
}

export function PhoneLink(props: { phone: string | null | undefined }): JSX.Element {
  return <Show when={props.phone}>{(phone) => <a href={callHref(phone())}>{phone()}</a>}</Show>;
}

export function EmailLink(props: { email: string | null | undefined }): JSX.Element {
  return (
    <Show when={props.email}>
      {(email) => <a href={`mailto:${email().split('@').map(encodeURIComponent).join('@')}`}>{email()}</a>}
    </Show>
  );
}

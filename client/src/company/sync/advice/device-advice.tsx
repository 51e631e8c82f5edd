import { type Component, createEffect, createSignal, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { sendsInBackground } from '../../../store/background/prepare';
import { isEvictable } from '../../../store/storage/quota';
import './install-offer';

const [banners, setBanners] = createSignal<Component>();

/** Loaded only in a browser that needs it. Not with `lazy`, which would take the page down if the file did not arrive. */
export function DeviceAdvice(): JSX.Element {
  createEffect(() => {
    if (sendsInBackground() && !isEvictable()) return;
    import('./advice-banners').then(({ AdviceBanners }) => setBanners(() => AdviceBanners), console.warn);
  });
  return <Dynamic component={banners()} />;
}

import { createSignal } from 'solid-js';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Chromium's own way to install. It is offered once and early, so this module is part of the app's start. */
export const [installOffer, setInstallOffer] = createSignal<InstallOffer>();

window.addEventListener('beforeinstallprompt', (event) => setInstallOffer(event as InstallOffer));

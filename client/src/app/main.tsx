import '../ui/theme/base.css';
import './areas';
import { render } from 'solid-js/web';
import { watchForUpdates } from '../company/updates/updates';
import { watchPins } from '../store/pins/watch-pins';
import { App } from './app';

const container = document.getElementById('app');
if (!container) throw new Error('The page has no element to show the app in.');
render(App, container);
watchPins();

// A browser offers service workers only over HTTPS and on localhost.
if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  watchForUpdates().catch((error: unknown) =>
    console.error('The app could not be stored for offline use.', error),
  );
}

// A script of its own, since every start of the app waits for the service worker's main script.
import '@kladde/shared/app/areas';
import { syncInBackground } from '../../store/background/sync-in-background';
import { worker } from '../../store/background/worker-scope';

worker.syncInBackground = syncInBackground;

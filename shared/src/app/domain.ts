import './areas';
import { loadServerOperations } from '../base/area';
import { webhookEvents } from '../company/webhooks/event-kinds';

// Whoever imports this file has every area and every operation, as the server does.
await Promise.all([loadServerOperations(), webhookEvents.load()]);

export { domain, tables } from '../base/area';

import './areas';
import { loadServerOperations } from '../base/area';

// Whoever imports this file has every area and every operation, as the server does.
await loadServerOperations();

export { domain, tables } from '../base/area';

import './areas';
import { loadContributions, loadServerOperations } from '../base/area';

// Whoever imports this file has every area and every operation, as the server does.
await Promise.all([loadServerOperations(), loadContributions()]);

export { domain, tables } from '../base/area';

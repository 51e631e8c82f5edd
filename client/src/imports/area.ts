import type { Area } from '../base/area';

export const imports: Area = {
  contributions: [],
};

import type { Area } from '../base/area';

export const policies: Area = {
  contributions: [],
};

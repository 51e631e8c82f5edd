import type { Area } from '../base/area';

export const catalogue: Area = {
  contributions: [],
};

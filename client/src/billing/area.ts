import type { Area } from '../base/area';

export const billing: Area = {
  contributions: [],
};

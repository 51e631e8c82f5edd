import type { Area } from '../base/area';

export const company: Area = {
  contributions: [],
};

import type { Area } from '../base/area';

export const field: Area = {
  contributions: [],
};

import type { Area } from '../base/area';

export const orders: Area = {
  contributions: [],
};

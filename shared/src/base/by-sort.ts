export function bySort(a: { readonly sort: number }, b: { readonly sort: number }): number {
  return a.sort - b.sort;
}

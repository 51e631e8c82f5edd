import { useSearchParams } from '@solidjs/router';
import { type Accessor, createMemo } from 'solid-js';

/**
 * A filter or a search that lives in the address, '' when absent. A change replaces the history entry, so
 * that typing does not fill it; with `push`, Back undoes the change.
 */
export function createAddressState(
  name: string,
  history: 'replace' | 'push' = 'replace',
): [Accessor<string>, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  return [
    createMemo(() => [params[name]].flat()[0] ?? ''),
    (value) => setParams({ [name]: value }, { replace: history === 'replace' }),
  ];
}

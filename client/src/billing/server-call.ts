import { api } from '../store/api';
import { caughtUp } from '../store/caught-up';
import { useStore } from '../store/store';

export type ServerCall = <Answer>(path: string, body: object, isShown: () => unknown) => Promise<Answer>;

/** A POST that resolves when the store shows its result. */
export function createServerCall(): ServerCall {
  const store = useStore();
  return async <Answer>(path: string, body: object, isShown: () => unknown) => {
    const answer = await api.post<Answer>(path, body);
    await caughtUp(store, isShown);
    return answer;
  };
}

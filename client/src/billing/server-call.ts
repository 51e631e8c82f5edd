import { caughtUp } from '../store/caught-up';
import { api } from '../store/network/api';
import { useStore } from '../store/store';

type ServerCall = <Answer>(path: string, body: object, isShown: () => unknown) => Promise<Answer>;

/** One action's POST, which resolves when the store shows its result. */
export function createServerCall(): ServerCall {
  const store = useStore();
  const opening = Symbol();
  return async <Answer>(path: string, body: object, isShown: () => unknown) => {
    const answer = await api.post<Answer>(path, body, opening);
    await caughtUp(store, isShown);
    return answer;
  };
}

// Stands in for `uvu/assert` in a test process, so that the runner can tell a test that asserted nothing.
import * as assert from 'uvu/assert';

let assertions = 0;

export function assertionsSoFar(): number {
  return assertions;
}

/** Also its variants, such as `is.not`. */
function counted<Check extends object>(check: Check): Check {
  return new Proxy(check, {
    apply(target, self, values) {
      assertions += 1;
      return Reflect.apply(target as () => void, self, values);
    },
    get(target, name) {
      const variant: unknown = Reflect.get(target, name);
      return typeof variant === 'function' ? counted(variant) : variant;
    },
  });
}

export const { Assertion, unreachable } = assert;
export const { equal, fixture, instance, is, match, not, ok, snapshot, throws, type } = counted({
  ...assert,
});

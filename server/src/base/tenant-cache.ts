const MAX_TENANTS = 16;

/** Keeps something that is large and can be built again, for the tenants that set it last. */
export class TenantCache<Value> {
  /** The one set last is at the end. */
  readonly #values = new Map<string, Value>();

  get(tenantId: string): Value | undefined {
    return this.#values.get(tenantId);
  }

  set(tenantId: string, value: Value): void {
    this.#values.delete(tenantId);
    this.#values.set(tenantId, value);
    for (const unused of [...this.#values.keys()].slice(0, -MAX_TENANTS)) this.#values.delete(unused);
  }
}

import type { Component } from 'solid-js';

/**
 * Import each by its own path, `lucide-solid/icons/plus`: the package's index holds thousands. An icon is
 * decoration, and takes only a class.
 */
export type Icon = Component<{ class?: string }>;

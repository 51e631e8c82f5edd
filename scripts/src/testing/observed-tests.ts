// Stands in for `uvu` in a test process. uvu names no skipped test, and prints failures only at the end of a suite.
import * as uvu from 'uvu';
import { assertionsSoFar } from './counted-assertions';
import { announce } from './events';

const MAX_MESSAGE_LENGTH = 2000;

type Handler = uvu.Callback<uvu.Context>;

let isBrowserFile = false;

export function beginFile(file: string): void {
  isBrowserFile = file.endsWith('.browser.test.ts');
}

function announcingFailure(kind: 'failed' | 'hookFailed', name: string, handler: Handler): Handler {
  return async (context) => {
    try {
      await handler(context);
    } catch (error) {
      const { message = String(error), details, stack = '' } = Object(error);
      const frames: string[] = stack.match(/^ +at .*/gm) ?? [];
      const text = [message, details, ...frames].filter(Boolean).join('\n');
      announce({ kind, name, message: text.slice(0, MAX_MESSAGE_LENGTH) });
      throw error;
    }
  };
}

function observedTest(name: string, handler: Handler): Handler {
  return async (context) => {
    announce({ kind: 'started', name });
    const before = assertionsSoFar();
    let hasWaited = false;
    setImmediate(() => {
      hasWaited = true;
    });
    await announcingFailure('failed', name, handler)(context);
    // A browser test also asserts by waiting for the page, which throws if the page never shows it.
    const hasAsserted = assertionsSoFar() > before || (isBrowserFile && hasWaited);
    announce({ kind: hasAsserted ? 'passed' : 'assertedNothing', name });
  };
}

function observed(suite: uvu.Test): uvu.Test {
  const add = (name: string, handler: Handler): void => suite(name, observedTest(name, handler));
  // uvu swallows the error of this hook.
  const before = (hook: Handler): void => suite.before(announcingFailure('hookFailed', 'before', hook));
  return Object.assign(add, suite, {
    before: Object.assign(before, suite.before),
    only: (name: string, handler: Handler) => suite.only(name, observedTest(name, handler)),
    skip(name = '') {
      announce({ kind: 'skipped', name });
      suite.skip();
    },
  });
}

export const test: uvu.Test = observed(uvu.test);

export function suite(name?: string, context?: uvu.Context): uvu.Test {
  return observed(uvu.suite(name, context));
}

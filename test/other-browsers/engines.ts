import { findProgram, provideGeckodriver } from '@kladde/scripts/testing/programs';

export interface Engine {
  /** The WebDriver server, which is also given `--port`. */
  readonly command: readonly string[];
  readonly capabilities: object;
}

function required(program: string | undefined, what: string): string {
  if (!program) throw new Error(`Install ${what}.`);
  return program;
}

/** Playwright drives only its own builds of these. `folder` is for what the browser saves. */
export const engines: Record<string, (folder: string) => Engine> = {
  firefox: (folder) => ({
    command: [required(provideGeckodriver(), 'geckodriver')],
    capabilities: {
      'moz:firefoxOptions': {
        binary: required(findProgram(['firefox-esr', 'firefox']), 'firefox-esr'),
        args: ['-headless'],
        prefs: {
          'browser.download.folderList': 2,
          'browser.download.dir': folder,
          // Or a saved PDF opens in a tab of its own, in front of the app.
          'pdfjs.disabled': true,
        },
      },
    },
  }),
  webkit: () => ({
    command: [
      required(findProgram(['xvfb-run']), 'xvfb and xauth'),
      '--auto-servernum',
      required(findProgram(['WebKitWebDriver']), 'webkit2gtk-driver'),
    ],
    capabilities: {},
  }),
};

import type { JSX } from 'solid-js';
import { languageOptions, locale, t } from '../language/locale';
import { createAddressState } from '../ui/address-state';
import { SegmentedControl } from '../ui/choices';
import type { Library } from './library';
import { libraryWords } from './phrases';

export function LanguageChoice(props: { library: Library }): JSX.Element {
  const [, setLanguage] = createAddressState('lang');
  return (
    <SegmentedControl
      hideLabel
      label={t(libraryWords.language)}
      options={languageOptions}
      value={props.library.locale}
      onChange={(chosen) => setLanguage(chosen === locale() ? '' : chosen)}
    />
  );
}

import type { JSX } from 'solid-js';
import { languageOptions, locale, t } from '../base/language/locale';
import { SegmentedControl } from '../ui/fields/choices';
import { createAddressState } from '../ui/layout/address-state';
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

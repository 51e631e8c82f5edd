import type { SignInItem } from '@kladde/shared/company/sign-in/answers';
import type { JSX } from 'solid-js';
import { t } from '../../base/language/locale';
import { me } from '../../store/account';
import { createServerAnswer } from '../../store/network/server-answer';
import { Page } from '../../ui/layout/page';
import { accountTitle } from '../sign-in/phrases';
import { PinCard } from '../sign-in/pin/pin-card';
import { TokensCard } from '../tokens/tokens-card';
import { SecondFactorCard } from './second-factor-card';
import { SIGN_INS, SignInsCard } from './sign-ins-card';

export default function AccountPage(): JSX.Element {
  const signIns = createServerAnswer<{ items: SignInItem[] }>(SIGN_INS);
  return (
    <Page title={t(accountTitle)} meta={me()?.email} width="narrow">
      <SecondFactorCard onChange={signIns.reload} />
      <PinCard />
      <SignInsCard signIns={signIns} />
      <TokensCard />
    </Page>
  );
}

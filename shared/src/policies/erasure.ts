import type { Reader } from '../base/define-operation';
import type { ErasurePart } from '../company/privacy/parts';
import type { Plan } from '../company/privacy/plan';

async function planUser(tx: Reader, plan: Plan): Promise<void> {
  const approvals = (await tx.policyVersions.all()).filter(({ approverId }) => approverId === plan.person.id);
  plan.keep('approvals', approvals);
}

export default {
  planners: { user: planUser },
  stays: {
    approvals: {
      position: 60,
      what: { de: 'Freigaben von Richtlinien, mit dem Namen', en: 'Approvals of policies, with the name' },
      why: {
        de: 'Eine freigegebene Version bleibt unverändert und belegt, wer sie in Kraft gesetzt hat.',
        en: 'An approved version never changes, and shows who put it into force.',
      },
    },
  },
} satisfies ErasurePart;

import { useNavigate } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { t } from '../base/language/locale';
import { Card } from '../ui/layout/card';
import { Page } from '../ui/layout/page';
import { CustomerForm } from './customer-form';
import { customerWords } from './phrases';

export default function NewCustomerPage(): JSX.Element {
  const navigate = useNavigate();
  return (
    <Page
      title={t(customerWords.newCustomer)}
      back={{ href: '/customers', label: t(customerWords.customers) }}
      width="narrow"
    >
      <Card>
        <CustomerForm
          onSaved={(id) => navigate(`/customers/${id}`, { replace: true })}
          onCancel={() => navigate('/customers')}
        />
      </Card>
    </Page>
  );
}

import { t } from '../base/language/locale';
import { type About, notOnDevice } from '../company/notifications/wording';

/** For a notification about an order. */
export const aboutOrder: About = (store, id, shell) => {
  const order = store.get('workOrders', id);
  if (!order) {
    return {
      subject: t(notOnDevice),
      href: store.may('orders.readAll') ? `/orders/${id}/archived` : undefined,
    };
  }
  const subject = [order.title, store.get('customers', order.customerId)?.name].filter(Boolean).join(' · ');
  return { subject, href: shell === 'field' ? `/field/orders/${id}` : `/orders/${id}` };
};

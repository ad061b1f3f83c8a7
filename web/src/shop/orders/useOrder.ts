import { useState } from 'react';
import { useRead } from '../../shared/hooks';
import { useSubscription } from '../../shared/subscription';
import { graphql } from '../gql';
import type { OrderDetailsFragment } from '../gql/graphql';

graphql(`
  fragment OrderDetails on Order {
    id number status closeReason payBy
    address { recipient phone province city district street }
    lines { ...OrderLineRow }
    subtotal { amount currency } discount { amount currency } shippingFee { amount currency } total { amount currency }
    refunded { amount currency } refundable { amount currency }
    shipment { carrier trackingNumber completeBy }
    refunds { id status reason reply createdAt amount { amount currency } }
    payments { ...Scannable }
    timeline { kind createdAt }
  }
`);

const Order = graphql(`query Order($id: ID!) { order(id: $id) { ...OrderDetails } }`);
const OrderUpdated = graphql(`subscription OrderUpdated($id: ID!) { orderUpdated(id: $id) { ...OrderDetails } }`);

/** An order, kept current by subscription. If the socket is refused for good, by polling. */
export function useOrder(id: string) {
  const [pushed, setPushed] = useState<OrderDetailsFragment | null>();
  const [deaf, setDeaf] = useState(false);
  const { data, error } = useRead(Order, { id }, { refetchInterval: deaf && 5000 });
  const read = data?.order;
  useSubscription(OrderUpdated, read ? { id } : null, (event) => setPushed(event.orderUpdated), () => setDeaf(true));
  // A read and an event can cross. A timeline only grows, so the longer one is the later.
  const order = read && pushed && pushed.timeline.length > read.timeline.length ? pushed : read;
  return { data: data && { order }, error };
}

import { useEffect, useState } from 'react';
import { useRead } from '../shared/hooks';
import { graphql } from './gql';

const ShopFacts = graphql(`
  query ShopFacts {
    shop { name demo sendsMail currency timeZone freeShippingFrom { amount currency } }
  }
`);

const ShopClock = graphql(`query ShopClock { shop { now } }`);

export function useShop() {
  return useRead(ShopFacts, {}, { staleTime: 60_000 }).data?.shop;
}

/** The shop's time in milliseconds, each second. A phone whose clock is wrong still counts down right. */
export function useNow(): number {
  const { data, dataUpdatedAt } = useRead(ShopClock, {}, { staleTime: 60_000 });
  const [local, setLocal] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setLocal(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return data ? Date.parse(data.shop.now) + Math.max(0, local - dataUpdatedAt) : local;
}

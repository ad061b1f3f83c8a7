import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { newQueryClient, useRead } from '../shared/hooks';
import { locale, t } from '../shared/language';
import { graphql } from './gql';

const ShopCurrency = graphql(`query ShopCurrency { shop { currency } }`);

function Start() {
  return <p>{t('Currency', '货币')}: {useRead(ShopCurrency).data?.shop.currency}</p>;
}

document.documentElement.lang = locale;
createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={newQueryClient()}>
    <Start />
  </QueryClientProvider>,
);

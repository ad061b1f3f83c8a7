import { t } from '../../shared/language';
import { graphql } from '../gql';
import { Page } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Empty, GoShopping } from '../ui/states';
import { FlashSaleGrid } from './FlashSaleGrid';

const FlashSales = graphql(`
  query FlashSales($after: String) { flashSales(after: $after) { nodes { ...FlashSaleCard } pageInfo { hasNextPage endCursor } } }
`);

export function FlashSalesPage() {
  const none = <Empty icon="bolt" text={t('No flash sale is on or planned.', '暂无秒杀活动。')}><GoShopping /></Empty>;
  return (
    <Page title={t('Flash sales', '限时秒杀')} width="wide">
      <Paged query={FlashSales} variables={{}} connection={(data) => data.flashSales} empty={none}>{(sales) => <FlashSaleGrid sales={sales} />}</Paged>
    </Page>
  );
}

import { Button, Card } from 'antd';
import { Link, useNavigate } from 'react-router';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { Stock } from '../gql/graphql';
import { categoryPath, Money, Pictured, Status, type Words } from '../kit/display';
import { useChoiceFilter, useFilter, useSearchFilter } from '../kit/filters';
import { Page } from '../kit/Page';
import { CategoryPicker } from '../kit/pickers';
import { PagedTable } from '../kit/Table';

const List = graphql(`query Items($after: String, $search: String, $categoryId: ID, $listed: Boolean, $inStock: Boolean) {
  allItems(after: $after, search: $search, categoryId: $categoryId, listed: $listed, inStock: $inStock) {
    totalCount pageInfo { ...Paging }
    nodes { id title listed price { amount } image { thumbnailUrl } category { ...CategoryPath } allVariants { sku stock { tracked onHand held } } }
  }
}`);

export const saleWords: Words<'true' | 'false'> = { true: [t('On sale', '在售'), 'green'], false: [t('Off sale', '已下架')] };
const stockWords: Words<'true' | 'false'> = { true: [t('In stock', '有货')], false: [t('Sold out', '售罄')] };

export function available(stocks: (Stock | null | undefined)[]) {
  let units = 0;
  for (const stock of stocks) {
    if (!stock?.tracked) return t('Unlimited', '不限');
    units += stock.onHand - stock.held;
  }
  return units;
}

export function Items() {
  const navigate = useNavigate();
  const [search, searchBox] = useSearchFilter('search', t('Title or SKU', '名称或编码'));
  const [categoryId, setCategory] = useFilter('category');
  const [listed, listedBox] = useChoiceFilter('listed', t('Status', '状态'), saleWords);
  const [inStock, stockBox] = useChoiceFilter('inStock', t('Stock', '库存'), stockWords);
  return (
    <Page title={t('Items', '商品')} actions={<Button type="primary" onClick={() => void navigate('/items/new')}>{t('New item', '新建商品')}</Button>}>
      <div className="row">
        {searchBox}
        <CategoryPicker className="filter" placeholder={t('Category', '分类')} value={categoryId} onChange={setCategory} />
        {listedBox}
        {stockBox}
      </div>
      <Card size="small">
        <PagedTable
          operation={List}
          variables={{ search, categoryId, listed: listed && listed === 'true', inStock: inStock && inStock === 'true' }}
          list={(result) => result.allItems}
          empty={t('No items here. Create one, or import a file.', '没有商品。可以新建，或导入文件。')}
          columns={[
            [t('Item', '商品'), ({ id, title, image, allVariants }) => (
              <Pictured url={image?.thumbnailUrl}>
                <Link to={`/items/${id}`}>{title}</Link>
                <div className="quiet">{allVariants?.length === 1 ? allVariants[0]?.sku : t(`${allVariants?.length} variants`, `${allVariants?.length} 个规格`)}</div>
              </Pictured>
            )],
            [t('Category', '分类'), (item) => categoryPath(item.category)],
            [t('Status', '状态'), (item) => <Status of={`${item.listed}`} words={saleWords} />],
            [t('Lowest price', '起售价'), (item) => <Money of={item.price} />, 'right'],
            [t('Available', '可售'), (item) => available(item.allVariants?.map(({ stock }) => stock) ?? []), 'right'],
          ]}
        />
      </Card>
    </Page>
  );
}

import { Link, useSearchParams } from 'react-router';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { ItemSort } from '../gql/graphql';
import { Page } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Empty } from '../ui/states';
import { ItemGrid } from './ItemGrid';
import { Trail } from './Trail';

const Items = graphql(`
  query Items($after: String, $categoryId: ID, $search: String, $inStock: Boolean, $sort: ItemSort) {
    items(after: $after, categoryId: $categoryId, search: $search, inStock: $inStock, sort: $sort) {
      nodes { ...ItemCard }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

const Shelf = graphql(`
  query Shelf($categoryId: ID, $search: String, $inStock: Boolean) {
    categoryCounts(categoryId: $categoryId, search: $search, inStock: $inStock) { count category { id name } }
  }
`);

const CategoryTrail = graphql(`query CategoryTrail($id: ID!) { category(id: $id) { id name ancestors { id name } } }`);

const sorts: [ItemSort, string][] = [
  ['RELEVANCE', t('Best match', '综合排序')],
  ['POPULAR', t('Popular', '人气最高')],
  ['NEWEST', t('Newest', '最新上架')],
  ['PRICE_ASC', t('Price, low to high', '价格从低到高')],
  ['PRICE_DESC', t('Price, high to low', '价格从高到低')],
];

export function BrowsePage() {
  const [params, setParams] = useSearchParams();
  const filter = { categoryId: params.get('category'), search: params.get('search')?.trim() || null, inStock: params.has('inStock') || null };
  const sort = sorts.find(([key]) => key === params.get('sort'))?.[0] ?? 'RELEVANCE';
  const counts = useRead(Shelf, filter).data?.categoryCounts ?? [];
  const category = useRead(CategoryTrail, { id: filter.categoryId ?? '' }, { enabled: Boolean(filter.categoryId) }).data?.category;

  function paramsWith(name: string, value?: string) {
    const changed = new URLSearchParams(params);
    if (value) changed.set(name, value);
    else changed.delete(name);
    return changed;
  }
  const pathTo = (id?: string) => `/items?${paramsWith('category', id)}`;
  const title = filter.search ? t(`Results for “${filter.search}”`, `“${filter.search}”的搜索结果`) : (category?.name ?? t('All goods', '全部商品'));
  const nothing = (
    <Empty icon="search" text={t('Nothing matches.', '没有找到相关商品。')}>
      {params.size > 0 && <Link className="button" to="/items">{t('Show everything', '查看全部商品')}</Link>}
    </Empty>
  );
  return (
    <Page title={title} width="wide">
      {category && <Trail categories={[...category.ancestors, category]} pathTo={pathTo} />}
      <div className="row spread">
        <nav className="chips" aria-label={t('Categories', '分类')}>
          {counts.map(({ category: { id, name }, count }) => <Link key={id} to={pathTo(id)}>{name} <small>{count}</small></Link>)}
        </nav>
        <div className="row">
          <select aria-label={t('Sort by', '排序')} value={sort} onChange={(event) => setParams(paramsWith('sort', event.target.value))}>
            {sorts.map(([key, label]) => <option key={key} value={key}>{label}</option>)}
          </select>
          <label className="row tight">
            <input type="checkbox" checked={Boolean(filter.inStock)} onChange={(event) => setParams(paramsWith('inStock', event.target.checked ? '1' : undefined))} />
            {t('In stock', '仅看有货')}
          </label>
        </div>
      </div>
      <Paged query={Items} variables={{ ...filter, sort }} connection={(data) => data.items} empty={nothing}>{(items) => <ItemGrid items={items} />}</Paged>
    </Page>
  );
}

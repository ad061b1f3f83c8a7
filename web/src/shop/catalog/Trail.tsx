import { Link } from 'react-router';
import { t } from '../../shared/language';

interface TrailProps {
  categories: { id: string; name: string }[];
  pathTo?: (category?: string) => string;
}

export function Trail({ categories, pathTo = (id) => (id ? `/items?category=${id}` : '/items') }: TrailProps) {
  return (
    <nav className="trail" aria-label={t('Breadcrumbs', '当前位置')}>
      <Link to={pathTo()}>{t('All goods', '全部商品')}</Link>
      {categories.map(({ id, name }) => <Link key={id} to={pathTo(id)}>{name}</Link>)}
    </nav>
  );
}

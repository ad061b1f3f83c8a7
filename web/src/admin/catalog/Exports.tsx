import { Button, Card } from 'antd';
import { t } from '../../shared/language';
import { useDayFilters } from '../kit/filters';

export function Exports() {
  const [{ from = '', to = '' }, dayBoxes] = useDayFilters();
  const backwards = to !== '' && from > to;
  const period = `?${new URLSearchParams({ from, to }).toString()}`;
  return (
    <Card size="small" title={t('Export', '导出')}>
      <Downloads label={t('Items, as a file that imports again', '商品（可再次导入）')} table="catalog" />
      <Downloads label={t('Categories', '分类')} table="categories" />
      <Downloads label={t('Orders', '订单')} table="orders" query={period} disabled={backwards} />
      <Downloads label={t('Order lines', '订单明细')} table="order-lines" query={period} disabled={backwards} />
      <p className={backwards ? 'warn' : 'quiet'}>
        {backwards ? t('The last day is before the first.', '结束日期早于开始日期。') : t('Only orders placed on these days:', '仅导出这些日期的订单：')}
      </p>
      <div className="row">{dayBoxes}</div>
    </Card>
  );
}

function Downloads({ label, table, query = '', disabled }: { label: string; table: string; query?: string; disabled?: boolean }) {
  return (
    <div className="branch row spread" role="group" aria-label={label}>
      {label}
      <div className="row">
        {['xlsx', 'csv'].map((format) => (
          <Button key={format} size="small" disabled={disabled} href={`/exports/${table}.${format}${query}`} download>{format.toUpperCase()}</Button>
        ))}
      </div>
    </div>
  );
}

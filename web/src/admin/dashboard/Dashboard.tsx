import { keepPreviousData } from '@tanstack/react-query';
import { Card, Segmented } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { DashboardQuery } from '../gql/graphql';
import { DayChart } from '../kit/DayChart';
import { Money, Pictured, traits, useMoneyFormat } from '../kit/display';
import { Loaded, Page } from '../kit/Page';
import { Table } from '../kit/Table';
import { Attention } from './Attention';

const Figures = graphql(`query Dashboard($days: Int!) {
  salesDays(days: $days) { date orders sales { amount } refunded { amount } }
  bestSellers(days: $days, first: 5) { units sales { amount } item { id title image { thumbnailUrl } } }
  lowStock(first: 5) { id sku options { name value } stock { onHand held } item { id title image { thumbnailUrl } } }
}`);

export function Dashboard() {
  const [days, setDays] = useState(30);
  const read = useRead(Figures, { days }, { placeholderData: keepPreviousData });
  const periods = [7, 30, 90].map((value) => ({ value, label: t(`${value} days`, `${value} 天`) }));
  return (
    <Page title={t('Dashboard', '概览')} actions={<Segmented aria-label={t('Period', '时间范围')} options={periods} value={days} onChange={setDays} />}>
      <Attention />
      <Loaded read={read}>
        {({ salesDays, bestSellers, lowStock }) => (
          <div className="halves">
            <Charts days={salesDays ?? []} />
            <BestSellers sellers={bestSellers ?? []} />
            <LowStock variants={lowStock ?? []} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

type Rows<Field extends Exclude<keyof DashboardQuery, '__typename'>> = NonNullable<DashboardQuery[Field]>;

function Charts({ days }: { days: Rows<'salesDays'> }) {
  const money = useMoneyFormat();
  const sales = days.reduce((sum, day) => sum + Number(day.sales.amount), 0);
  const orders = days.reduce((sum, day) => sum + day.orders, 0);
  const [salesTitle, ordersTitle] = [t('Sales by day', '每日销售额'), t('Orders by day', '每日订单数')];
  return (
    <>
      <Card size="small" title={salesTitle} extra={t(`${money.format(sales)} before refunds`, `共 ${money.format(sales)}（含退款）`)}>
        <DayChart
          title={salesTitle}
          days={days}
          format={money.format}
          series={[
            { name: t('Kept', '实收'), color: '#17695b', value: (day) => Number(day.sales.amount) - Number(day.refunded.amount) },
            { name: t('Refunded', '已退款'), color: '#e0a23b', value: (day) => Number(day.refunded.amount) },
          ]}
        />
      </Card>
      <Card size="small" title={ordersTitle} extra={t(`${orders} in all`, `共 ${orders} 单`)}>
        <DayChart title={ordersTitle} days={days} series={[{ name: t('Paid orders', '已付款订单'), color: '#4a7fb5', value: (day) => day.orders }]} />
      </Card>
    </>
  );
}

function BestSellers({ sellers }: { sellers: Rows<'bestSellers'> }) {
  return (
    <Card size="small" title={t('Best sellers', '热销商品')}>
      <Table
        rows={sellers}
        empty={t('Nothing was sold in this period.', '这段时间没有销量。')}
        columns={[
          [t('Item', '商品'), ({ item, units }) => (
            <Pictured url={item.image?.thumbnailUrl}>
              <Link to={`/items/${item.id}`}>{item.title}</Link>
              <div className="meter" style={{ width: (140 * units) / (sellers[0]?.units ?? 1) }} />
            </Pictured>
          )],
          [t('Sold', '销量'), ({ units, sales }) => <><div>{units}</div><span className="quiet"><Money of={sales} /></span></>, 'right'],
        ]}
      />
    </Card>
  );
}

function LowStock({ variants }: { variants: Rows<'lowStock'> }) {
  return (
    <Card size="small" title={t('Lowest stock', '库存预警')} extra={t('10 or fewer', '不超过 10 件')}>
      <Table
        rows={variants}
        empty={t('Nothing is running out.', '库存充足。')}
        columns={[
          [t('Variant', '规格'), ({ item, options, sku }) => (
            <Pictured url={item.image?.thumbnailUrl}>
              <Link to={`/items/${item.id}`}>{item.title}</Link>
              <div className="quiet">{traits(options) || sku}</div>
            </Pictured>
          )],
          [t('Available', '可售'), ({ stock }) => stock && <b className="warn">{stock.onHand - stock.held}</b>, 'right'],
        ]}
      />
    </Card>
  );
}

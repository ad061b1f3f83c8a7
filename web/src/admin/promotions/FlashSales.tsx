import { Card, Form } from 'antd';
import { Link } from 'react-router';
import { request } from '../../shared/client';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { FlashSaleCreateInput } from '../gql/graphql';
import { Action } from '../kit/Action';
import { FormDialog, primary, required } from '../kit/ChangeForm';
import { Money, Pictured, Status, traits, When, type Words } from '../kit/display';
import { DecimalField, IntegerField, MomentField } from '../kit/fields';
import { Page } from '../kit/Page';
import { VariantPicker } from '../kit/pickers';
import { PagedTable } from '../kit/Table';

const List = graphql(`query FlashSales($after: String) {
  shop { now }
  allFlashSales(after: $after) {
    totalCount pageInfo { ...Paging }
    nodes {
      id quantity remaining perUserLimit startsAt endsAt price { amount }
      variant { sku options { name value } price { amount } item { id title image { thumbnailUrl } } }
    }
  }
}`);
const Create = graphql(`mutation FlashSaleCreate($input: FlashSaleCreateInput!) { flashSaleCreate(input: $input) { userErrors { ...Refusal } } }`);
const End = graphql(`mutation FlashSaleEnd($id: ID!) { flashSaleEnd(id: $id) { userErrors { ...Refusal } } }`);

type Phase = 'coming' | 'running' | 'over';

const phaseWords: Words<Phase> = { coming: [t('Coming', '未开始'), 'blue'], running: [t('Running', '进行中'), 'green'], over: [t('Over', '已结束')] };

function phaseOf({ startsAt, endsAt }: { startsAt: string; endsAt: string }, now: string): Phase {
  if (new Date(endsAt) <= new Date(now)) return 'over';
  return new Date(startsAt) <= new Date(now) ? 'running' : 'coming';
}

export function FlashSales() {
  const create = (
    <FormDialog label={t('New flash sale', '新建秒杀')} action={t('Create', '创建')} button={primary} initial={{ perUserLimit: 1 }} submit={(input: FlashSaleCreateInput) => request(Create, { input })}>
      <Form.Item name="variantId" label={t('Variant', '商品规格')} rules={required}><VariantPicker /></Form.Item>
      <div className="fields">
        <MomentField name="startsAt" label={t('Starts', '开始时间')} required />
        <MomentField name="endsAt" label={t('Ends', '结束时间')} required />
        <IntegerField name="quantity" label={t('Units', '数量')} required />
        <IntegerField name="perUserLimit" label={t('Most for one buyer', '每人限购')} required />
        <DecimalField name="price" label={t('Sale price', '秒杀价')} required />
      </div>
    </FormDialog>
  );
  return (
    <Page title={t('Flash sales', '秒杀')} actions={create}>
      <Card size="small">
        <PagedTable
          operation={List}
          variables={{}}
          refreshMs={10_000}
          list={({ shop, allFlashSales: sales }) => sales && { ...sales, nodes: sales.nodes.map((sale) => ({ ...sale, phase: phaseOf(sale, shop.now) })) }}
          empty={t('No flash sales yet.', '还没有秒杀活动。')}
          columns={[
            [t('Variant', '商品规格'), ({ variant: { item, options, sku } }) => (
              <Pictured url={item.image?.thumbnailUrl}>
                <Link to={`/items/${item.id}`}>{item.title}</Link>
                <div className="quiet">{traits(options) || sku}</div>
              </Pictured>
            )],
            [t('Status', '状态'), ({ phase }) => <Status of={phase} words={phaseWords} />],
            [t('Starts', '开始时间'), ({ startsAt }) => <When at={startsAt} />],
            [t('Ends', '结束时间'), ({ endsAt }) => <When at={endsAt} />],
            [t('Sale price', '秒杀价'), ({ price, variant }) => <><s className="quiet"><Money of={variant.price} /></s> <Money of={price} /></>, 'right'],
            [t('Left', '剩余'), ({ remaining, quantity }) => `${remaining} / ${quantity}`, 'right'],
            [t('Limit', '限购'), ({ perUserLimit }) => perUserLimit, 'right'],
            [t('Actions', '操作'), ({ id, phase }) => phase !== 'over' && (
              <Action danger confirm={t('End this sale now? Its orders stand.', '立即结束该秒杀？已有订单不受影响。')} run={() => request(End, { id })}>{t('End', '结束')}</Action>
            ), 'right'],
          ]}
        />
      </Card>
    </Page>
  );
}

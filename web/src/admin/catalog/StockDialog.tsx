import { Tabs } from 'antd';
import { request } from '../../shared/client';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { VariantRowFragment } from '../gql/graphql';
import { ChangeForm, Dialog } from '../kit/ChangeForm';
import { When } from '../kit/display';
import { IntegerField, TextField } from '../kit/fields';
import { PagedTable } from '../kit/Table';

const Adjust = graphql(`mutation StockAdjust($id: ID!, $delta: Int!, $reason: String!) {
  stockAdjust(variantId: $id, delta: $delta, reason: $reason) { userErrors { ...Refusal } }
}`);
const Count = graphql(`mutation StockSet($id: ID!, $onHand: Int, $reason: String!) {
  stockSet(variantId: $id, onHand: $onHand, reason: $reason) { userErrors { ...Refusal } }
}`);
const History = graphql(`query StockHistory($sku: String!, $after: String) {
  variant(sku: $sku) {
    stockHistory(first: 10, after: $after) { totalCount pageInfo { ...Paging } nodes { delta onHandAfter reason createdAt actor { username } } }
  }
}`);

const reasonField = <TextField name="reason" label={t('Reason', '原因')} required />;

export function StockDialog({ variant: { id, sku, stock } }: { variant: VariantRowFragment }) {
  const adjust = (close: () => void) => (
    <ChangeForm submit={(given: { delta: number; reason: string }) => request(Adjust, { id, ...given })} onDone={close}>
      <IntegerField name="delta" label={t('Units to add', '增加数量')} extra={t(`Negative takes away. ${stock?.onHand} are on the shelf.`, `负数表示减少。当前在库 ${stock?.onHand}。`)} required />
      {reasonField}
    </ChangeForm>
  );
  const count = (close: () => void) => (
    <ChangeForm initial={{ onHand: stock?.tracked ? stock.onHand : null }} submit={(given: { onHand: number | null; reason: string }) => request(Count, { id, ...given })} onDone={close}>
      <IntegerField name="onHand" label={t('Units on the shelf', '实际在库数量')} extra={t('With those that orders hold. Empty for unlimited.', '含订单占用的数量。留空表示不限。')} />
      {reasonField}
    </ChangeForm>
  );
  const history = (
    <PagedTable
      operation={History}
      variables={{ sku }}
      list={(result) => result.variant?.stockHistory}
      empty={t('Its stock has never changed.', '库存没有变动记录。')}
      columns={[
        [t('When', '时间'), ({ createdAt }) => <When at={createdAt} />],
        [t('Reason', '原因'), ({ reason }) => reason],
        [t('By', '操作人'), ({ actor }) => actor?.username],
        [t('Change', '变动'), ({ delta }) => delta, 'right'],
        [t('After', '结存'), ({ onHandAfter }) => onHandAfter, 'right'],
      ]}
    />
  );
  return (
    <Dialog label={t('Stock', '库存')} title={sku} width={720}>
      {(close) => (
        <Tabs
          items={[
            ...(stock?.tracked ? [{ key: 'adjust', label: t('Adjust', '调整'), children: adjust(close) }] : []),
            { key: 'count', label: t('Count', '盘点'), children: count(close) },
            { key: 'history', label: t('History', '记录'), children: history },
          ]}
        />
      )}
    </Dialog>
  );
}

import { Card } from 'antd';
import { request } from '../../shared/client';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { VariantInput, VariantRowFragment, VariantUpdateInput } from '../gql/graphql';
import { Action } from '../kit/Action';
import { FormDialog } from '../kit/ChangeForm';
import { Money, Status, traits } from '../kit/display';
import { CheckField, DecimalField, IntegerField, Repeated, TextField } from '../kit/fields';
import { Table } from '../kit/Table';
import { available, saleWords } from './Items';
import { StockDialog } from './StockDialog';

graphql(`fragment VariantRow on Variant { id sku onSale options { name value } price { amount } compareAtPrice { amount } stock { tracked onHand held } }`);
const Create = graphql(`mutation VariantCreate($itemId: ID!, $input: VariantInput!) { variantCreate(itemId: $itemId, input: $input) { userErrors { ...Refusal } } }`);
const Update = graphql(`mutation VariantUpdate($id: ID!, $input: VariantUpdateInput!) { variantUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`);
const Delete = graphql(`mutation VariantDelete($id: ID!) { variantDelete(id: $id) { userErrors { ...Refusal } } }`);

/** `at` is the variant's place in a list of them. */
export function VariantFields({ at = [], withStock }: { at?: number[]; withStock?: boolean }) {
  return (
    <>
      <div className="fields">
        <TextField name={[...at, 'sku']} label={t('SKU', '商品编码')} required />
        <DecimalField name={[...at, 'price']} label={t('Price', '价格')} required />
        <DecimalField name={[...at, 'compareAtPrice']} label={t('Former price', '原价')} />
        {withStock && <IntegerField name={[...at, 'stock']} label={t('Stock', '库存')} extra={t('Empty for unlimited.', '留空表示不限。')} />}
      </div>
      <Repeated name={[...at, 'options']} add={t('Add an option, such as Size', '添加属性，如尺码')}>
        {(index) => (
          <div className="fields">
            <TextField name={[index, 'name']} label={t('Option', '属性')} required />
            <TextField name={[index, 'value']} label={t('Value', '属性值')} required />
          </div>
        )}
      </Repeated>
      <CheckField name={[...at, 'onSale']} label={t('This variant is on sale', '该规格上架')} />
    </>
  );
}

export function Variants({ itemId, variants }: { itemId: string; variants: VariantRowFragment[] }) {
  const add = (
    <FormDialog label={t('Add a variant', '添加规格')} initial={{ onSale: true }} submit={(input: VariantInput) => request(Create, { itemId, input })}>
      <VariantFields withStock />
    </FormDialog>
  );
  return (
    <Card size="small" title={t('Variants and stock', '规格与库存')} extra={add}>
      <Table
        rows={variants}
        empty={t('No variants.', '没有规格。')}
        columns={[
          [t('SKU', '商品编码'), ({ sku }) => sku],
          [t('Options', '属性'), ({ options }) => traits(options)],
          [t('Status', '状态'), ({ onSale }) => <Status of={`${onSale}`} words={saleWords} />],
          [t('Price', '价格'), ({ price }) => <Money of={price} />, 'right'],
          [t('Held by orders', '订单占用'), ({ stock }) => stock?.held, 'right'],
          [t('Available', '可售'), ({ stock }) => available([stock]), 'right'],
          [t('Actions', '操作'), (variant) => <VariantActions variant={variant} removable={variants.length > 1} />, 'right'],
        ]}
      />
    </Card>
  );
}

function VariantActions({ variant, removable }: { variant: VariantRowFragment; removable: boolean }) {
  const { id, sku, price, compareAtPrice } = variant;
  return (
    <div className="row end">
      <FormDialog
        label={t('Edit', '编辑')}
        title={sku}
        initial={{ ...variant, price: price.amount, compareAtPrice: compareAtPrice?.amount }}
        submit={(input: VariantUpdateInput) => request(Update, { id, input })}
      >
        <VariantFields />
      </FormDialog>
      <StockDialog variant={variant} />
      {removable && <Action danger confirm={t(`Delete ${sku}?`, `删除 ${sku}？`)} run={() => request(Delete, { id })}>{t('Delete', '删除')}</Action>}
    </div>
  );
}

import { Card, Form } from 'antd';
import { useNavigate, useParams } from 'react-router';
import { request } from '../../shared/client';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { ItemCreateInput, ItemUpdateInput } from '../gql/graphql';
import { Action } from '../kit/Action';
import { ChangeForm } from '../kit/ChangeForm';
import { Status } from '../kit/display';
import { CheckField, HtmlInput, Repeated, TextField } from '../kit/fields';
import { ImagesInput } from '../kit/images';
import { Loaded, NotFound, Page } from '../kit/Page';
import { CategoryPicker } from '../kit/pickers';
import { saleWords } from './Items';
import { VariantFields, Variants } from './Variants';

const Detail = graphql(`query ItemDetail($id: ID!) {
  item(id: $id) { title sellingPoint description onSale listed images { url } category { id } allVariants { ...VariantRow } }
}`);
const Create = graphql(`mutation ItemCreate($input: ItemCreateInput!) { itemCreate(input: $input) { item { id } userErrors { ...Refusal } } }`);
const Update = graphql(`mutation ItemUpdate($id: ID!, $input: ItemUpdateInput!) { itemUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`);
const Delete = graphql(`mutation ItemDelete($id: ID!) { itemDelete(id: $id) { userErrors { ...Refusal } } }`);

const itemFields = (
  <>
    <div className="fields">
      <TextField name="title" label={t('Title', '名称')} required />
      <Form.Item name="categoryId" label={t('Category', '分类')}><CategoryPicker /></Form.Item>
    </div>
    <TextField name="sellingPoint" label={t('Selling point', '卖点')} />
    <Form.Item name="imageUrls" label={t('Images', '图片')}><ImagesInput /></Form.Item>
    <Form.Item name="description" label={t('Description', '描述')}><HtmlInput /></Form.Item>
    <CheckField name="onSale" label={t('On sale', '上架')} />
  </>
);

export function NewItem() {
  const navigate = useNavigate();
  const blank = { sku: '', price: '', onSale: true };
  return (
    <Page title={t('New item', '新建商品')} back="/items">
      <Card>
        <ChangeForm
          action={t('Create', '创建')}
          initial={{ onSale: true, variants: [blank] }}
          submit={(input: ItemCreateInput) => request(Create, { input })}
          onDone={({ itemCreate }) => void navigate(`/items/${itemCreate?.item?.id}`, { replace: true })}
        >
          {itemFields}
          <Repeated name="variants" add={t('Add a variant', '添加规格')} blank={blank}>{(index) => <VariantFields at={[index]} withStock />}</Repeated>
        </ChangeForm>
      </Card>
    </Page>
  );
}

export function ItemDetail() {
  const { id = '' } = useParams();
  const navigate = useNavigate();
  const remove = (
    <Action danger size="middle" confirm={t('Delete this item?', '删除该商品？')} run={() => request(Delete, { id })} onDone={() => void navigate('/items')}>
      {t('Delete', '删除')}
    </Action>
  );
  return (
    // The form starts from what is read now, never from an earlier visit's copy.
    <Loaded read={useRead(Detail, { id }, { gcTime: 0 })}>
      {({ item }) =>
        item ? (
          <Page title={item.title} back="/items" status={<Status of={`${item.listed}`} words={saleWords} />} actions={remove}>
            <Variants itemId={id} variants={item.allVariants ?? []} />
            <Card size="small" title={t('Details', '基本信息')}>
              <ChangeForm
                initial={{ ...item, imageUrls: item.images.map(({ url }) => url), categoryId: item.category?.id }}
                submit={(input: ItemUpdateInput) => request(Update, { id, input })}
              >
                {itemFields}
              </ChangeForm>
            </Card>
          </Page>
        ) : (
          <NotFound />
        )
      }
    </Loaded>
  );
}

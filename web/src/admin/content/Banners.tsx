import { Card, Form, Radio } from 'antd';
import { request } from '../../shared/client';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { BannerCreateInput, BannerKind, BannerRowFragment as Banner } from '../gql/graphql';
import { Action } from '../kit/Action';
import { FormDialog, primary, required } from '../kit/ChangeForm';
import { optionsOf, Pictured, Status, When, type Words } from '../kit/display';
import { IntegerField, MomentField, TextField } from '../kit/fields';
import { ImageInput } from '../kit/images';
import { Page } from '../kit/Page';
import { ArticlePicker, CategoryPicker, ItemPicker, titled } from '../kit/pickers';
import { PagedTable } from '../kit/Table';

graphql(`fragment BannerRow on Banner {
  id title imageUrl kind url position startsAt endsAt showing
  target { ... on Item { id title } ... on Article { id title } ... on Category { id title: name } }
}`);
const List = graphql(`query Banners($after: String) { allBanners(after: $after) { totalCount pageInfo { ...Paging } nodes { ...BannerRow } } }`);
const Create = graphql(`mutation BannerCreate($input: BannerCreateInput!) { bannerCreate(input: $input) { userErrors { ...Refusal } } }`);
const Update = graphql(`mutation BannerUpdate($id: ID!, $input: BannerUpdateInput!) { bannerUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`);
const Delete = graphql(`mutation BannerDelete($id: ID!) { bannerDelete(id: $id) { userErrors { ...Refusal } } }`);

const kindWords: Words<BannerKind> = { ITEM: [t('Item', '商品')], CATEGORY: [t('Category', '分类')], ARTICLE: [t('Article', '文章')], LINK: [t('Link', '链接')] };
const showingWords: Words<'true' | 'false'> = { true: [t('Showing', '展示中'), 'green'], false: [t('Not showing', '未展示')] };

export function Banners() {
  return (
    <Page title={t('Banners', '轮播图')} actions={<BannerDialog />}>
      <Card size="small">
        <PagedTable
          operation={List}
          variables={{}}
          list={(result) => result.allBanners}
          empty={t('No banners yet. They head the storefront.', '还没有轮播图。它们显示在商城首页顶部。')}
          columns={[
            [t('Banner', '轮播图'), ({ title, imageUrl }) => <Pictured wide url={imageUrl}>{title}</Pictured>],
            [t('Leads to', '跳转到'), ({ kind, target, url }) => <>{target?.title ?? url ?? t('Something deleted', '目标已删除')}<div className="quiet">{kindWords[kind][0]}</div></>],
            [t('Status', '状态'), ({ showing }) => <Status of={`${showing}`} words={showingWords} />],
            [t('Period', '展示时间'), ({ startsAt, endsAt }) => (startsAt || endsAt ? <><When at={startsAt} /> – <When at={endsAt} /></> : t('Always', '长期'))],
            [t('Position', '排序'), ({ position }) => position, 'right'],
            [t('Actions', '操作'), (banner) => (
              <div className="row end">
                <BannerDialog banner={banner} />
                <Action danger confirm={t('Delete this banner?', '删除该轮播图？')} run={() => request(Delete, { id: banner.id })}>{t('Delete', '删除')}</Action>
              </div>
            ), 'right'],
          ]}
        />
      </Card>
    </Page>
  );
}

function BannerDialog({ banner }: { banner?: Banner }) {
  return (
    <FormDialog
      label={banner ? t('Edit', '编辑') : t('New banner', '新建轮播图')}
      button={banner ? undefined : primary}
      initial={banner ? { ...banner, targetId: banner.target?.id } : { kind: 'ITEM', position: 0 }}
      submit={(input: BannerCreateInput): Promise<object> => (banner ? request(Update, { id: banner.id, input }) : request(Create, { input }))}
    >
      {({ kind = 'ITEM' }) => (
        <>
          <TextField name="title" label={t('Title', '标题')} required />
          <Form.Item name="imageUrl" label={t('Picture', '图片')} rules={required}><ImageInput /></Form.Item>
          <TargetFields kind={kind} chosen={banner?.target} />
          <div className="fields">
            <MomentField name="startsAt" label={t('Shown from', '开始时间')} />
            <MomentField name="endsAt" label={t('Shown until', '结束时间')} />
            <IntegerField name="position" label={t('Position', '排序')} extra={t('Lower ones come first.', '数字越小越靠前。')} required />
          </div>
        </>
      )}
    </FormDialog>
  );
}

/** The kind decides which picker appears, and a new kind forgets the old target. */
function TargetFields({ kind, chosen }: { kind: BannerKind; chosen: Banner['target'] }) {
  const form = Form.useFormInstance();
  const known = chosen ? [titled(chosen)] : [];
  const pickers = { ITEM: <ItemPicker chosen={known} />, ARTICLE: <ArticlePicker chosen={known} />, CATEGORY: <CategoryPicker /> };
  return (
    <>
      <Form.Item name="kind" label={t('Leads to', '跳转到')}>
        <Radio.Group optionType="button" options={optionsOf(kindWords)} onChange={() => form.setFieldValue('targetId', null)} />
      </Form.Item>
      {kind === 'LINK' ? (
        <TextField name="url" label={t('Address', '链接地址')} extra={t('An http or https address, or a path on this site.', 'http、https 地址或本站路径。')} required />
      ) : (
        <Form.Item name="targetId" label={kindWords[kind][0]} rules={required}>{pickers[kind]}</Form.Item>
      )}
    </>
  );
}

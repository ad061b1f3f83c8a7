import { Form, Select } from 'antd';
import { request } from '../../shared/client';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { CouponCreateInput, CouponKind, CouponRowFragment as Coupon, CouponUse } from '../gql/graphql';
import { FormDialog, primary } from '../kit/ChangeForm';
import { categoryPath, Facts, Money, optionsOf, When, type Words } from '../kit/display';
import { DecimalField, IntegerField, MomentField, TextField } from '../kit/fields';
import { CategoryPicker } from '../kit/pickers';

graphql(`fragment CouponRow on Coupon {
  id title kind status revision percentOff quantity claimed validDays claimFrom claimUntil usableOn pointsPrice
  amount { amount } maxDiscount { amount } minSpend { amount } category { ...CategoryPath }
}`);
const Create = graphql(`mutation CouponCreate($input: CouponCreateInput!) { couponCreate(input: $input) { userErrors { ...Refusal } } }`);
const Update = graphql(`mutation CouponUpdate($id: ID!, $input: CouponCreateInput!) { couponUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`);

export const kindWords: Words<CouponKind> = {
  CASH: [t('Money off, to claim', '现金券（自行领取）')],
  DISCOUNT: [t('Percent off, for new users', '折扣券（新用户）')],
  BONUS: [t('Top-up bonus, for referrers', '充值赠送券（邀请人）')],
};
const useWords: Words<CouponUse> = { ANY: [t('Orders and top-ups', '订单和充值')], ORDERS: [t('Orders', '仅订单')], TOP_UPS: [t('Top-ups', '仅充值')] };

const labels = {
  kind: t('Kind', '类型'),
  cap: t('At most', '最多优惠'),
  minSpend: t('Least spend', '使用门槛'),
  quantity: t('How many', '发放总量'),
  validDays: t('Days that it lasts', '有效天数'),
  from: t('Handed out from', '发放开始'),
  until: t('Handed out until', '发放结束'),
  category: t('Only this category', '限定分类'),
  usableOn: t('Spent on', '适用范围'),
  pointsPrice: t('Price in points', '兑换所需积分'),
};

export function Benefit({ coupon }: { coupon: Coupon }) {
  return coupon.amount ? <Money of={coupon.amount} /> : `${Number(coupon.percentOff)}%`;
}

export function Terms({ coupon }: { coupon: Coupon }) {
  return (
    <Facts
      of={[
        [labels.kind, kindWords[coupon.kind][0]],
        [t('Gives', '面额'), <Benefit coupon={coupon} />],
        [labels.cap, coupon.maxDiscount && <Money of={coupon.maxDiscount} />],
        [labels.minSpend, <Money of={coupon.minSpend} />],
        [labels.quantity, coupon.quantity || t('Unlimited', '不限')],
        [labels.validDays, coupon.validDays],
        [labels.from, coupon.claimFrom && <When at={coupon.claimFrom} />],
        [labels.until, coupon.claimUntil && <When at={coupon.claimUntil} />],
        [labels.category, categoryPath(coupon.category)],
        [labels.usableOn, useWords[coupon.usableOn][0]],
        [labels.pointsPrice, coupon.pointsPrice],
      ]}
    />
  );
}

function inputOf({ amount, maxDiscount, minSpend, category, validDays, ...rest }: Coupon): CouponCreateInput {
  return { ...rest, amount: amount?.amount, maxDiscount: maxDiscount?.amount, minSpend: minSpend.amount, categoryId: category?.id, validDays: validDays ?? 30 };
}

/** Creates a coupon, or revises the one given. */
export function TermsDialog({ coupon }: { coupon?: Coupon }) {
  return (
    <FormDialog
      label={coupon ? t('Edit', '编辑') : t('New coupon', '新建优惠券')}
      action={t('Hand in for review', '提交审核')}
      button={coupon ? undefined : primary}
      initial={coupon ? inputOf(coupon) : { kind: 'CASH', minSpend: '0', quantity: 0, validDays: 30, usableOn: 'ANY' }}
      submit={(input: CouponCreateInput): Promise<object> => (coupon ? request(Update, { id: coupon.id, input }) : request(Create, { input }))}
    >
      {({ kind }) => (
        <>
          <TextField name="title" label={t('Title', '名称')} required />
          <Form.Item name="kind" label={labels.kind}><Select options={optionsOf(kindWords)} /></Form.Item>
          <div className="fields">
            {kind !== 'DISCOUNT' && <DecimalField name="amount" label={t('Amount', '面额')} required />}
            {kind === 'DISCOUNT' && <DecimalField name="percentOff" label={t('Percent off', '优惠比例')} unit="%" required />}
            {kind === 'DISCOUNT' && <DecimalField name="maxDiscount" label={labels.cap} extra={t('100.00 unless given.', '默认为 100.00。')} />}
            <DecimalField name="minSpend" label={labels.minSpend} required />
            <IntegerField name="quantity" label={labels.quantity} extra={t('0 for unlimited.', '0 表示不限。')} required />
            <IntegerField name="validDays" label={labels.validDays} required />
            <MomentField name="claimFrom" label={labels.from} />
            <MomentField name="claimUntil" label={labels.until} />
            {kind !== 'BONUS' && <Form.Item name="categoryId" label={labels.category}><CategoryPicker /></Form.Item>}
            {kind !== 'BONUS' && <Form.Item name="usableOn" label={labels.usableOn}><Select options={optionsOf(useWords)} /></Form.Item>}
            {kind === 'CASH' && <IntegerField name="pointsPrice" label={labels.pointsPrice} extra={t('Empty to give it away.', '留空表示免费领取。')} />}
          </div>
        </>
      )}
    </FormDialog>
  );
}

import { Card, Form, Radio, Tabs } from 'antd';
import { request } from '../../shared/client';
import { t } from '../../shared/language';
import { useSession } from '../frame/session';
import { graphql } from '../gql';
import type { CouponRowFragment, CouponStatus } from '../gql/graphql';
import { Dialog, FormDialog, required } from '../kit/ChangeForm';
import { Money, Status, type Words } from '../kit/display';
import { TextField } from '../kit/fields';
import { useChoiceFilter } from '../kit/filters';
import { Page } from '../kit/Page';
import { UserPicker } from '../kit/pickers';
import { PagedTable } from '../kit/Table';
import { CouponLog } from './CouponLog';
import { Benefit, kindWords, Terms, TermsDialog } from './CouponTerms';

const List = graphql(`query Coupons($after: String, $status: CouponStatus, $kind: CouponKind) {
  allCoupons(after: $after, status: $status, kind: $kind) { totalCount pageInfo { ...Paging } nodes { ...CouponRow } }
}`);
const Review = graphql(`mutation CouponReview($id: ID!, $approve: Boolean!, $note: String, $revision: Int!) {
  couponReview(id: $id, approve: $approve, note: $note, revision: $revision) { userErrors { ...Refusal } }
}`);
const Withdraw = graphql(`mutation CouponWithdraw($id: ID!, $note: String) { couponWithdraw(id: $id, note: $note) { userErrors { ...Refusal } } }`);
const Grant = graphql(`mutation CouponGrant($id: ID!, $userIds: [ID!]!) { couponGrant(id: $id, userIds: $userIds) { userErrors { ...Refusal } } }`);

const statusWords: Words<CouponStatus> = {
  PENDING_REVIEW: [t('To review', '待审核'), 'orange'],
  APPROVED: [t('Approved', '已通过'), 'green'],
  REJECTED: [t('Rejected', '已驳回'), 'red'],
  WITHDRAWN: [t('Withdrawn', '已停发')],
};

export function Coupons() {
  const [status, statusBox] = useChoiceFilter('status', t('Status', '状态'), statusWords);
  const [kind, kindBox] = useChoiceFilter('kind', t('Kind', '类型'), kindWords);
  const coupons = (
    <div className="stack">
      <div className="row">{statusBox}{kindBox}</div>
      <PagedTable
        operation={List}
        variables={{ status, kind }}
        list={(result) => result.allCoupons}
        empty={t('No coupons here.', '没有优惠券。')}
        columns={[
          [t('Coupon', '优惠券'), ({ title, kind }) => <>{title}<div className="quiet">{kindWords[kind][0]}</div></>],
          [t('Status', '状态'), ({ status }) => <Status of={status} words={statusWords} />],
          [t('Gives', '面额'), (coupon) => <Benefit coupon={coupon} />, 'right'],
          [t('Least spend', '使用门槛'), ({ minSpend }) => <Money of={minSpend} />, 'right'],
          [t('Handed out', '已发放'), ({ claimed, quantity }) => (quantity ? `${claimed} / ${quantity}` : claimed), 'right'],
          [t('Actions', '操作'), (coupon) => <CouponActions coupon={coupon} />, 'right'],
        ]}
      />
    </div>
  );
  return (
    <Page title={t('Coupons', '优惠券')} actions={<TermsDialog />}>
      <Card size="small">
        <Tabs items={[{ key: 'coupons', label: t('Coupons', '优惠券'), children: coupons }, { key: 'log', label: t('Log', '日志'), children: <CouponLog /> }]} />
      </Card>
    </Page>
  );
}

function CouponActions({ coupon }: { coupon: CouponRowFragment }) {
  const { id, title, status, revision } = coupon;
  const { isAdmin } = useSession();
  const noteField = <TextField name="note" label={t('Note for the log', '备注')} />;
  return (
    <div className="row end">
      {status === 'PENDING_REVIEW' && isAdmin && (
        <FormDialog
          label={t('Review', '审核')}
          title={title}
          action={t('Confirm', '确认')}
          button={{ type: 'primary' }}
          submit={(given: { approve: boolean; note?: string }) => request(Review, { id, revision, ...given })}
        >
          <Form.Item><Terms coupon={coupon} /></Form.Item>
          <Form.Item name="approve" label={t('Decision', '审核结果')} rules={required} extra={t('Approval freezes the terms.', '通过后条款不可再修改。')}>
            <Radio.Group options={[{ value: true, label: t('Approve', '通过') }, { value: false, label: t('Reject', '驳回') }]} />
          </Form.Item>
          {noteField}
        </FormDialog>
      )}
      {(status === 'PENDING_REVIEW' || status === 'REJECTED') && <TermsDialog coupon={coupon} />}
      {status === 'APPROVED' && (
        <>
          <FormDialog label={t('Give', '发放')} title={title} action={t('Give', '发放')} submit={(given: { userIds: string[] }) => request(Grant, { id, ...given })}>
            <Form.Item name="userIds" label={t('Customers', '顾客')} rules={required}><UserPicker multiple /></Form.Item>
          </FormDialog>
          <FormDialog label={t('Withdraw', '停发')} title={title} action={t('Withdraw', '停发')} submit={(given: { note?: string }) => request(Withdraw, { id, ...given })}>
            <p>{t('It is no longer handed out. Those who hold it can still use it.', '停止发放后，已领取的顾客仍可使用。')}</p>
            {noteField}
          </FormDialog>
        </>
      )}
      <Dialog label={t('Details', '详情')} title={title} width={900}>
        {() => <div className="stack"><Terms coupon={coupon} /><CouponLog couponId={id} /></div>}
      </Dialog>
    </div>
  );
}

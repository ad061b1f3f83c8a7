import { Card, Checkbox, Form } from 'antd';
import { Link } from 'react-router';
import { request } from '../../shared/client';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { WebhookCreateInput, WebhookEvent, WebhookRowFragment as Webhook, WebhookUpdateInput } from '../gql/graphql';
import { Action } from '../kit/Action';
import { FormDialog, primary, required } from '../kit/ChangeForm';
import { Status, type Words } from '../kit/display';
import { TextField } from '../kit/fields';
import { Loaded, Page } from '../kit/Page';
import { Table } from '../kit/Table';
import { useSecret } from './useSecret';

graphql(`fragment WebhookRow on Webhook { id url description events paused }`);
const List = graphql(`query Webhooks { webhooks { ...WebhookRow deliveries(first: 1, status: FAILED) { totalCount } } }`);
const Create = graphql(`mutation WebhookCreate($input: WebhookCreateInput!) { webhookCreate(input: $input) { secret userErrors { ...Refusal } } }`);
const Update = graphql(`mutation WebhookUpdate($id: ID!, $input: WebhookUpdateInput!) { webhookUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`);
const Rotate = graphql(`mutation WebhookRotate($id: ID!) { webhookSecretRotate(id: $id) { secret userErrors { ...Refusal } } }`);
const Delete = graphql(`mutation WebhookDelete($id: ID!) { webhookDelete(id: $id) { userErrors { ...Refusal } } }`);

const events: WebhookEvent[] = [
  'ORDER_PLACED', 'ORDER_PAID', 'ORDER_SHIPPED', 'ORDER_COMPLETED', 'ORDER_CLOSED', 'ORDER_REFUNDED',
  'PAYMENT_SUCCEEDED', 'PAYMENT_CLOSED', 'PAYMENT_REFUNDED', 'REFUND_REQUESTED', 'REFUND_DECLINED',
  'REFUND_SUCCEEDED', 'REFUND_FAILED', 'REFUND_CANCELLED', 'CUSTOMER_REGISTERED', 'STOCK_ADJUSTED',
];

/** An event as a message's `type` spells it. */
export const messageType = (event: WebhookEvent) => event.toLowerCase().replace('_', '.');

export const pausedWords: Words<'true' | 'false'> = { true: [t('Paused', '已暂停'), 'orange'], false: [t('Active', '已启用'), 'green'] };

const webhookFields = (
  <>
    <TextField name="url" label={t('Address', '接收地址')} required />
    <TextField name="description" label={t('Note', '备注')} />
    <Form.Item name="events" label={t('Events', '事件')} rules={required}>
      <Checkbox.Group style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(160px, 1fr))' }} options={events.map((value) => ({ value, label: messageType(value) }))} />
    </Form.Item>
  </>
);

export function Webhooks() {
  const showSecret = useSecret();
  const create = (
    <FormDialog
      label={t('New webhook', '新建 Webhook')}
      button={primary}
      submit={(input: WebhookCreateInput) => request(Create, { input })}
      onDone={(result) => showSecret(result.webhookCreate?.secret)}
    >
      {webhookFields}
    </FormDialog>
  );
  return (
    <Page title={t('Webhooks', 'Webhook')} actions={create}>
      <Card size="small">
        <Loaded read={useRead(List)}>
          {({ webhooks }) => (
            <Table
              rows={webhooks ?? []}
              empty={t('None yet. A webhook tells another system of orders, payments and stock.', '暂无。Webhook 会把订单、支付和库存事件通知给其他系统。')}
              columns={[
                [t('Address', '接收地址'), ({ id, url, description }) => <><Link className="prose" to={`/webhooks/${id}`}>{url}</Link><div className="quiet">{description}</div></>],
                [t('Events', '事件'), (webhook) => webhook.events.map(messageType).join(', ')],
                [t('Status', '状态'), ({ paused }) => <Status of={`${paused}`} words={pausedWords} />],
                [t('Failed', '失败'), ({ deliveries }) => deliveries.totalCount, 'right'],
                [t('Actions', '操作'), (webhook) => <WebhookActions webhook={webhook} />, 'right'],
              ]}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}

function WebhookActions({ webhook }: { webhook: Webhook }) {
  const { id, paused } = webhook;
  const showSecret = useSecret();
  const update = (input: WebhookUpdateInput) => request(Update, { id, input });
  return (
    <div className="row end">
      <FormDialog label={t('Edit', '编辑')} initial={webhook} submit={update}>{webhookFields}</FormDialog>
      <Action run={() => update({ paused: !paused })}>{paused ? t('Resume', '恢复') : t('Pause', '暂停')}</Action>
      <Action
        confirm={t('Make a new secret? The old one also signs for 24 hours.', '生成新密钥？旧密钥在 24 小时内仍会用于签名。')}
        run={() => request(Rotate, { id })}
        onDone={(result) => showSecret(result.webhookSecretRotate?.secret)}
      >
        {t('New secret', '重置密钥')}
      </Action>
      <Action danger confirm={t('Delete it? What it has not sent is never sent.', '确认删除？未发送的消息将不再发送。')} run={() => request(Delete, { id })}>{t('Delete', '删除')}</Action>
    </div>
  );
}

import { Card } from 'antd';
import { useParams } from 'react-router';
import { request } from '../../shared/client';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { WebhookAttempt, WebhookDeliveryStatus } from '../gql/graphql';
import { Action } from '../kit/Action';
import { Dialog } from '../kit/ChangeForm';
import { Json, Status, When, type Words } from '../kit/display';
import { useChoiceFilter } from '../kit/filters';
import { Page } from '../kit/Page';
import { PagedTable, Table, type Column } from '../kit/Table';
import { messageType } from './Webhooks';

const Address = graphql(`query WebhookAddress($id: ID!) { node(id: $id) { __typename ... on Webhook { url } } }`);
const Log = graphql(`query WebhookLog($id: ID!, $after: String, $status: WebhookDeliveryStatus) {
  node(id: $id) {
    __typename
    ... on Webhook {
      deliveries(after: $after, status: $status) {
        totalCount pageInfo { ...Paging }
        nodes { id messageId event body status nextAttemptAt createdAt attempts { at durationMs statusCode detail } }
      }
    }
  }
}`);
const Ping = graphql(`mutation WebhookPing($id: ID!) { webhookPing(id: $id) { userErrors { ...Refusal } } }`);
const ReplayFailed = graphql(`mutation WebhookReplayFailed($id: ID!) { webhookReplayFailed(id: $id) { userErrors { ...Refusal } } }`);
const Replay = graphql(`mutation DeliveryReplay($id: ID!) { webhookDeliveryReplay(id: $id) { userErrors { ...Refusal } } }`);

const statusWords: Words<WebhookDeliveryStatus> = {
  PENDING: [t('Being sent', '发送中'), 'blue'],
  DELIVERED: [t('Delivered', '已送达'), 'green'],
  FAILED: [t('Failed', '失败'), 'red'],
};

const attemptColumns: Column<WebhookAttempt>[] = [
  [t('When', '时间'), ({ at }) => <When at={at} seconds />],
  [t('Answer', '响应'), ({ statusCode, detail }) => <code>{statusCode} {detail}</code>],
  [t('Took', '耗时'), ({ durationMs }) => `${durationMs} ms`, 'right'],
];

export function WebhookLog() {
  const { id = '' } = useParams();
  const webhook = useRead(Address, { id }).data?.node;
  const [status, statusBox] = useChoiceFilter('status', t('Status', '状态'), statusWords);
  const actions = (
    <>
      <Action size="middle" run={() => request(Ping, { id })}>{t('Send a ping', '发送测试')}</Action>
      <Action size="middle" run={() => request(ReplayFailed, { id })}>{t('Replay the failed', '重发失败消息')}</Action>
    </>
  );
  return (
    <Page title={t('Deliveries', '发送记录')} back="/webhooks" status={webhook?.__typename === 'Webhook' && <code>{webhook.url}</code>} actions={actions}>
      <div className="row">{statusBox}</div>
      <Card size="small">
        <PagedTable
          operation={Log}
          variables={{ id, status }}
          refreshMs={5000}
          list={({ node }) => (node?.__typename === 'Webhook' ? node.deliveries : null)}
          empty={t('No messages here.', '没有消息。')}
          columns={[
            [t('Event', '事件'), ({ event }) => messageType(event)],
            [t('When', '时间'), ({ createdAt }) => <When at={createdAt} seconds />],
            [t('Status', '状态'), (delivery) => <Status of={delivery.status} words={statusWords} />],
            [t('Next try', '下次重试'), ({ nextAttemptAt }) => <When at={nextAttemptAt} seconds />],
            [t('Attempts', '尝试次数'), ({ attempts }) => attempts.length, 'right'],
            [t('Actions', '操作'), (delivery) => (
              <div className="row end">
                <Dialog label={t('Details', '详情')} title={delivery.messageId} width={760}>
                  {() => <div className="stack"><Json text={delivery.body} /><Table rows={delivery.attempts} columns={attemptColumns} empty={t('Not tried yet.', '尚未发送。')} /></div>}
                </Dialog>
                <Action run={() => request(Replay, { id: delivery.id })}>{t('Replay', '重发')}</Action>
              </div>
            ), 'right'],
          ]}
        />
      </Card>
    </Page>
  );
}

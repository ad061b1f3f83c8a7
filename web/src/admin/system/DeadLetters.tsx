import { Card } from 'antd';
import { request } from '../../shared/client';
import { t } from '../../shared/language';
import { useSession } from '../frame/session';
import { graphql } from '../gql';
import { Action } from '../kit/Action';
import { Dialog } from '../kit/ChangeForm';
import { Json, When } from '../kit/display';
import { Page } from '../kit/Page';
import { PagedTable } from '../kit/Table';

const List = graphql(`query DeadLetters($after: String) {
  deadLetters(after: $after) { totalCount pageInfo { ...Paging } nodes { id topic consumer payload attempts lastError createdAt } }
}`);
const Retry = graphql(`mutation DeadLetterRetry($id: ID!) { deadLetterRetry(id: $id) { userErrors { ...Refusal } } }`);
const RetryAll = graphql(`mutation DeadLetterRetryAll { deadLetterRetryAll { userErrors { ...Refusal } } }`);
const Discard = graphql(`mutation DeadLetterDiscard($id: ID!) { deadLetterDiscard(id: $id) { userErrors { ...Refusal } } }`);

export function DeadLetters() {
  const { isAdmin } = useSession();
  const warning = t('Discard it? Its work is never done.', '确认丢弃？该工作将永远不会执行。');
  return (
    <Page title={t('Dead letters', '死信')} actions={<Action size="middle" run={() => request(RetryAll)}>{t('Retry all', '全部重试')}</Action>}>
      <Card size="small">
        <PagedTable
          operation={List}
          variables={{}}
          list={(result) => result.deadLetters}
          empty={t('None. Background work that keeps failing is listed here.', '没有死信。反复失败的后台工作会列在这里。')}
          columns={[
            [t('Work', '工作'), ({ consumer, topic }) => <>{consumer}<div className="quiet">{topic}</div></>],
            [t('Last error', '最近错误'), ({ lastError }) => <code>{lastError}</code>],
            [t('When', '时间'), ({ createdAt }) => <When at={createdAt} />],
            [t('Attempts', '尝试次数'), ({ attempts }) => attempts, 'right'],
            [t('Actions', '操作'), ({ id, topic, payload }) => (
              <div className="row end">
                <Dialog label={t('Details', '详情')} title={topic}>{() => <Json text={payload} />}</Dialog>
                <Action run={() => request(Retry, { id })}>{t('Retry', '重试')}</Action>
                {isAdmin && <Action danger confirm={warning} run={() => request(Discard, { id })}>{t('Discard', '丢弃')}</Action>}
              </div>
            ), 'right'],
          ]}
        />
      </Card>
    </Page>
  );
}

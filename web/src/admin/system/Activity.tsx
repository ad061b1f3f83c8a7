import { Card } from 'antd';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { ActivityOutcome } from '../gql/graphql';
import { Dialog } from '../kit/ChangeForm';
import { Json, Person, Status, When, type Words } from '../kit/display';
import { useDayFilters, useFilter, useSearchFilter } from '../kit/filters';
import { Page } from '../kit/Page';
import { UserPicker } from '../kit/pickers';
import { PagedTable } from '../kit/Table';

const List = graphql(`query Activity($after: String, $filter: ActivityFilter) {
  activityLog(after: $after, filter: $filter) {
    totalCount pageInfo { ...Paging }
    nodes { action arguments outcome ipAddress createdAt actor { ...Person } }
  }
}`);

const outcomeWords: Words<ActivityOutcome> = {
  SUCCEEDED: [t('Succeeded', '成功'), 'green'],
  REFUSED: [t('Refused', '被拒绝'), 'orange'],
  FAILED: [t('Failed', '失败'), 'red'],
  UNKNOWN: [t('Unknown', '未知')],
};

export function Activity() {
  const [action, actionBox] = useSearchFilter('action', t('Action, such as orderShip', '操作名，如 orderShip'));
  const [actorId, setActor] = useFilter('actor');
  const [days, dayBoxes] = useDayFilters();
  return (
    <Page title={t('Activity log', '操作日志')}>
      <div className="row">
        {actionBox}
        <UserPicker className="filter" allowClear aria-label={t('By', '操作人')} placeholder={t('By', '操作人')} value={actorId} onChange={(id) => setActor(id?.toString())} />
        {dayBoxes}
      </div>
      <Card size="small">
        <PagedTable
          operation={List}
          variables={{ filter: { action, actorId, ...days } }}
          list={(result) => result.activityLog}
          empty={t('Nothing here. Every change by staff is listed.', '没有记录。员工的每次改动都会列在这里。')}
          columns={[
            [t('Action', '操作'), (entry) => entry.action],
            [t('When', '时间'), ({ createdAt }) => <When at={createdAt} seconds />],
            [t('By', '操作人'), ({ actor }) => <Person user={actor} />],
            [t('From', '来源'), ({ ipAddress }) => ipAddress],
            [t('Outcome', '结果'), ({ outcome }) => <Status of={outcome} words={outcomeWords} />],
            [t('Input', '参数'), (entry) => <Dialog label={t('Show', '查看')} title={entry.action}>{() => <Json text={entry.arguments} />}</Dialog>, 'right'],
          ]}
        />
      </Card>
    </Page>
  );
}

import { keepPreviousData } from '@tanstack/react-query';
import { Checkbox } from 'antd';
import { useState } from 'react';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { JobRunStatus, JobTrigger } from '../gql/graphql';
import { DayChart } from '../kit/DayChart';
import { Status, When, type Words } from '../kit/display';
import { useChoiceFilter } from '../kit/filters';
import { Loaded } from '../kit/Page';
import { PagedTable } from '../kit/Table';

const Days = graphql(`query JobDays($job: String) { jobDays(job: $job) { date succeeded failed skipped } }`);
const Runs = graphql(`query JobRuns($after: String, $job: String, $status: JobRunStatus, $includeIdle: Boolean!) {
  jobRuns(after: $after, job: $job, status: $status, includeIdle: $includeIdle) {
    totalCount pageInfo { ...Paging }
    nodes { id jobName trigger status scheduledAt durationMs handled error shares { node } }
  }
}`);

export const runWords: Words<JobRunStatus> = {
  RUNNING: [t('Running', '运行中'), 'blue'],
  SUCCEEDED: [t('Succeeded', '成功'), 'green'],
  FAILED: [t('Failed', '失败'), 'red'],
  SKIPPED: [t('Skipped', '已跳过')],
};

const triggerWords: Record<JobTrigger, string> = {
  SCHEDULE: t('Schedule', '按计划'),
  CATCH_UP: t('Catching up', '补跑'),
  MANUAL: t('An admin', '手动'),
  PARENT: t('Another job', '前置任务'),
};

export function JobHistory({ names }: { names: string[] }) {
  const [job, jobBox] = useChoiceFilter('job', t('Job', '任务'), Object.fromEntries(names.map((name) => [name, [name] as const])));
  const [status, statusBox] = useChoiceFilter('status', t('Status', '状态'), runWords);
  const [includeIdle, setIncludeIdle] = useState(false);
  return (
    <div className="stack">
      <div className="row">
        {jobBox}
        {statusBox}
        <Checkbox checked={includeIdle} onChange={({ target }) => setIncludeIdle(target.checked)}>{t('List runs with nothing to do', '显示空跑记录')}</Checkbox>
      </div>
      <Loaded read={useRead(Days, { job }, { placeholderData: keepPreviousData })}>
        {({ jobDays }) => (
          <DayChart
            title={t('Runs by day', '每日运行次数')}
            days={jobDays ?? []}
            series={[
              { name: runWords.SUCCEEDED[0], color: '#17695b', value: (day) => day.succeeded },
              { name: runWords.SKIPPED[0], color: '#b8bdbb', value: (day) => day.skipped },
              { name: runWords.FAILED[0], color: '#b5342a', value: (day) => day.failed },
            ]}
          />
        )}
      </Loaded>
      <PagedTable
        operation={Runs}
        variables={{ job, status, includeIdle: includeIdle || status === 'SKIPPED' }}
        refreshMs={5000}
        list={(result) => result.jobRuns}
        empty={includeIdle || status ? t('No runs here.', '没有运行记录。') : t('No run has had anything to do.', '还没有处理过任何内容的运行记录。')}
        columns={[
          [t('Job', '任务'), ({ jobName, error }) => <>{jobName}<div className="warn prose">{error}</div></>],
          [t('Due', '计划时间'), ({ scheduledAt }) => <When at={scheduledAt} seconds />],
          [t('Started by', '触发方式'), ({ trigger }) => triggerWords[trigger]],
          [t('Status', '状态'), (run) => <Status of={run.status} words={runWords} />],
          [t('Nodes', '节点'), ({ shares }) => shares.map(({ node }) => node).join(', ')],
          [t('Handled', '处理数'), ({ handled }) => handled, 'right'],
          [t('Took', '耗时'), ({ durationMs }) => durationMs !== null && `${durationMs} ms`, 'right'],
        ]}
      />
    </div>
  );
}

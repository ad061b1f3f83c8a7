import { keepPreviousData } from '@tanstack/react-query';
import { Alert, Card, Tabs, Tag } from 'antd';
import { Link } from 'react-router';
import { request } from '../../shared/client';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { JobRowFragment as Job, JobsQuery, JobUpdateInput } from '../gql/graphql';
import { Action } from '../kit/Action';
import { FormDialog } from '../kit/ChangeForm';
import { Status, When } from '../kit/display';
import { TextField } from '../kit/fields';
import { useFilter } from '../kit/filters';
import { Loaded, Page } from '../kit/Page';
import { Table } from '../kit/Table';
import { JobHistory, runWords } from './JobHistory';

graphql(`fragment JobRow on Job { name description schedule defaultSchedule paused nextRunAt runs(first: 1) { nodes { status } } }`);
const List = graphql(`query Jobs { jobs { ...JobRow } clusterNodes { name roles startedAt seenAt } }`);
const Preview = graphql(`query SchedulePreview($schedule: String!) { schedulePreview(schedule: $schedule) }`);
const Run = graphql(`mutation JobRun($name: String!) { jobRun(name: $name) { userErrors { ...Refusal } } }`);
const Update = graphql(`mutation JobUpdate($name: String!, $input: JobUpdateInput!) { jobUpdate(name: $name, input: $input) { userErrors { ...Refusal } } }`);

export function Jobs() {
  const [tab = 'jobs', setTab] = useFilter('tab');
  return (
    <Page title={t('Jobs', '定时任务')}>
      <Card size="small">
        <Loaded read={useRead(List, {}, { refetchInterval: 5000 })}>
          {({ jobs, clusterNodes }) => (
            <Tabs
              activeKey={tab}
              onChange={setTab}
              destroyOnHidden
              items={[
                { key: 'jobs', label: t('Schedules', '计划'), children: <Schedules jobs={jobs ?? []} /> },
                { key: 'history', label: t('History', '运行记录'), children: <JobHistory names={jobs?.map(({ name }) => name) ?? []} /> },
                { key: 'nodes', label: t('Nodes', '节点'), children: <Nodes nodes={clusterNodes ?? []} /> },
              ]}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}

function Schedules({ jobs }: { jobs: Job[] }) {
  return (
    <Table
      rows={jobs}
      empty={t('No jobs.', '没有任务。')}
      columns={[
        [t('Job', '任务'), ({ name, description }) => <div style={{ maxWidth: 400 }}><Link to={`/jobs?tab=history&job=${name}`}>{name}</Link><div className="quiet">{description}</div></div>],
        [t('Schedule', '计划'), ({ schedule }) => <code>{schedule}</code>],
        [t('Next run', '下次运行'), ({ paused, nextRunAt }) => (paused ? <Tag color="orange">{t('Paused', '已暂停')}</Tag> : <When at={nextRunAt} seconds />)],
        [t('Last run', '上次运行'), ({ runs: { nodes: [last] } }) => last && <Status of={last.status} words={runWords} />],
        [t('Actions', '操作'), (job) => <JobActions job={job} />, 'right'],
      ]}
    />
  );
}

function JobActions({ job: { name, schedule, defaultSchedule, paused } }: { job: Job }) {
  const update = (input: JobUpdateInput) => request(Update, { name, input });
  const help = t(`Cron, @every 15s, @delay 15s or @after other-job. Empty restores ${defaultSchedule}.`, `Cron 表达式、@every 15s、@delay 15s 或 @after 其他任务。留空恢复为 ${defaultSchedule}。`);
  return (
    <div className="row end">
      <Action run={() => request(Run, { name })}>{t('Run now', '立即运行')}</Action>
      <FormDialog label={t('Schedule', '修改计划')} title={name} initial={{ schedule }} submit={update}>
        {(typed) => (
          <>
            <TextField name="schedule" label={t('Schedule', '计划')} extra={help} />
            <SchedulePreview schedule={typed.schedule || defaultSchedule} />
          </>
        )}
      </FormDialog>
      <Action run={() => update({ paused: !paused })}>{paused ? t('Resume', '恢复') : t('Pause', '暂停')}</Action>
    </div>
  );
}

function SchedulePreview({ schedule }: { schedule: string }) {
  const { data, error } = useRead(Preview, { schedule }, { placeholderData: keepPreviousData, gcTime: 0 });
  const times = data?.schedulePreview?.map((moment) => <div key={moment}><When at={moment} seconds /></div>);
  return (
    <div style={{ minHeight: 182, marginBottom: 16 }}>
      <Alert type={error ? 'warning' : 'info'} title={error?.message ?? t('It would next run at', '接下来的运行时间')} description={!error && times} />
    </div>
  );
}

function Nodes({ nodes }: { nodes: NonNullable<JobsQuery['clusterNodes']> }) {
  return (
    <Table
      rows={nodes}
      empty={t('No node has reported.', '没有在线节点。')}
      columns={[
        [t('Node', '节点'), ({ name }) => name],
        [t('Roles', '角色'), ({ roles }) => roles.join(', ')],
        [t('Started', '启动时间'), ({ startedAt }) => <When at={startedAt} seconds />],
        [t('Last seen', '最近心跳'), ({ seenAt }) => <When at={seenAt} seconds />],
      ]}
    />
  );
}

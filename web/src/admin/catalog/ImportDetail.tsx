import { Alert, Card, Progress, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { CatalogImportStatus, FindingsFragment, ImportProblem } from '../gql/graphql';
import { Status, Tile, type Words } from '../kit/display';
import { Loaded, NotFound, Page } from '../kit/Page';
import { Table, type Column } from '../kit/Table';

graphql(`fragment Findings on ImportReport {
  created updated unchanged skipped newCategories errorCount warningCount
  errors { row column message } warnings { row column message } newItems { row sku title } changes { row sku field from to }
}`);
const Detail = graphql(`query ImportDetail($id: ID!) { catalogImport(id: $id) { fileName dryRun status done total finishedAt report { ...Findings } } }`);

export const importWords: Words<CatalogImportStatus> = {
  QUEUED: [t('Waiting', '排队中')],
  CHECKING: [t('Checking', '检查中'), 'blue'],
  IMPORTING: [t('Importing', '导入中'), 'blue'],
  SUCCEEDED: [t('Succeeded', '成功'), 'green'],
  FAILED: [t('Failed', '失败'), 'red'],
};

export function ImportDetail() {
  return (
    <Page title={t('Import', '导入')} back="/imports">
      <ImportProgress id={useParams().id ?? ''} />
    </Page>
  );
}

/** Follows an upload until it ends. The children appear if it succeeds. */
export function ImportProgress({ id, children }: { id: string; children?: ReactNode }) {
  const read = useRead(Detail, { id }, { refetchInterval: ({ state }) => state.data?.catalogImport?.finishedAt === null && 700 });
  return (
    <Loaded read={read}>
      {({ catalogImport }) => {
        if (!catalogImport) return <NotFound />;
        const { fileName, dryRun, status, done, total, finishedAt, report } = catalogImport;
        const success = dryRun ? t('This is a preview. Nothing has changed.', '这是预览，尚未做任何改动。') : t('The file was imported.', '文件已导入。');
        return (
          <Card size="small" title={fileName} extra={<Status of={status} words={importWords} />}>
            <div className="stack">
              {!finishedAt && <Progress status="active" aria-label={importWords[status][0]} percent={total && Math.floor((100 * done) / total)} />}
              {status === 'SUCCEEDED' && <Alert showIcon type={dryRun ? 'info' : 'success'} title={success} action={children} />}
              {status === 'FAILED' && <Alert showIcon type="error" title={t('Mend the errors below, and upload the file again.', '请修正下列错误后重新上传。')} />}
              {report && <Findings report={report} />}
            </div>
          </Card>
        );
      }}
    </Loaded>
  );
}

const rowColumn: Column<{ row?: number | null }> = [t('Row', '行'), ({ row }) => row ?? t('Whole file', '整个文件')];
const skuColumn: Column<{ sku: string }> = [t('SKU', '商品编码'), ({ sku }) => sku];
const problemColumns: Column<ImportProblem>[] = [rowColumn, [t('Column', '列'), ({ column }) => column], [t('Problem', '问题'), ({ message }) => message]];

function tab<Row extends object>(name: string, rows: Row[], count: number, columns: Column<NoInfer<Row>>[]) {
  const shown = rows.length < count ? t(`the first ${rows.length} of ${count}`, `共 ${count}，显示前 ${rows.length}`) : count;
  return rows.length > 0 ? [{ key: name, label: `${name} (${shown})`, children: <Table rows={rows} columns={columns} empty="" /> }] : [];
}

function Findings({ report }: { report: FindingsFragment }) {
  const tabs = [
    ...tab(t('Errors', '错误'), report.errors, report.errorCount, problemColumns),
    ...tab(t('Warnings', '警告'), report.warnings, report.warningCount, problemColumns),
    ...tab(t('New items', '新增商品'), report.newItems, report.created, [rowColumn, skuColumn, [t('Title', '名称'), ({ title }) => title]]),
    ...tab(t('Changes', '变更'), report.changes, report.changes.length, [
      rowColumn, skuColumn, [t('Field', '字段'), ({ field }) => field], [t('Now', '当前值'), ({ from }) => from], [t('Afterwards', '新值'), ({ to }) => to],
    ]),
  ];
  return (
    <>
      <div className="tiles">
        <Tile label={t('New', '新增')}>{report.created}</Tile>
        <Tile label={t('Updated', '更新')}>{report.updated}</Tile>
        <Tile label={t('Unchanged', '无变化')}>{report.unchanged}</Tile>
        <Tile label={t('Left out', '跳过')} warn={report.skipped > 0}>{report.skipped}</Tile>
        <Tile label={t('New categories', '新分类')}>{report.newCategories}</Tile>
      </div>
      {tabs.length > 0 && <Tabs items={tabs} />}
    </>
  );
}

import { FileAddOutlined } from '@ant-design/icons';
import { Button, Card, Form, Select, Upload } from 'antd';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import { Action } from '../kit/Action';
import { ChangeForm, required } from '../kit/ChangeForm';
import { Status, When } from '../kit/display';
import { CheckField, type Control } from '../kit/fields';
import { Page } from '../kit/Page';
import { PagedTable } from '../kit/Table';
import { upload } from '../kit/upload';
import { Exports } from './Exports';
import { ImportProgress, importWords } from './ImportDetail';

const List = graphql(`query Imports($after: String) {
  catalogImports(first: 10, after: $after) { totalCount pageInfo { ...Paging } nodes { id fileName dryRun status total createdAt uploadedBy { username } } }
}`);

interface Choice {
  file: File;
  encoding: string;
  skipBadRows: boolean;
}

const encodings = [{ value: '', label: 'UTF-8' }, ...['gb18030', 'big5', 'shift_jis', 'windows-1252', 'utf-16le'].map((value) => ({ value, label: value }))];

async function send(choice: Choice, dryRun: boolean) {
  const options = { dryRun: String(dryRun), skipBadRows: String(choice.skipBadRows), encoding: choice.encoding };
  return { ...(await upload<{ id: string }>('/uploads/catalog', choice.file, options)), choice };
}

export function Imports() {
  const navigate = useNavigate();
  const [preview, setPreview] = useState<{ id: string; choice: Choice }>();
  return (
    <Page title={t('Import and export', '导入与导出')}>
      <div className="halves">
        <Card size="small" title={t('Import', '导入')}>
          <ChangeForm silent action={t('Preview', '预览')} initial={{ encoding: '', skipBadRows: false }} submit={(choice: Choice) => send(choice, true)} onDone={setPreview}>
            <Form.Item
              name="file"
              label={t('File', '文件')}
              rules={required}
              extra={t('CSV or XLSX, from this shop, Shopify or WooCommerce. Nothing changes until you confirm the preview.', '支持本店、Shopify 或 WooCommerce 的 CSV、XLSX 文件。确认预览之前不会有任何改动。')}
            >
              <FileInput onChange={() => setPreview(undefined)} />
            </Form.Item>
            <Form.Item name="encoding" label={t('Encoding of a CSV file', 'CSV 文件编码')}><Select options={encodings} /></Form.Item>
            <CheckField name="skipBadRows" label={t('Leave out rows with errors, and import the rest', '跳过有错误的行，导入其余内容')} />
          </ChangeForm>
        </Card>
        <Exports />
      </div>
      {preview && (
        <ImportProgress id={preview.id}>
          <Action type="primary" size="middle" silent run={() => send(preview.choice, false)} onDone={({ id }) => void navigate(`/imports/${id}`)}>
            {t('Import this file', '确认导入')}
          </Action>
        </ImportProgress>
      )}
      <Card size="small" title={t('Earlier files', '导入记录')}>
        <PagedTable
          operation={List}
          variables={{}}
          refreshMs={5000}
          list={(result) => result.catalogImports}
          empty={t('No file has been uploaded yet.', '还没有上传过文件。')}
          columns={[
            [t('File', '文件'), ({ id, fileName }) => <Link to={`/imports/${id}`}>{fileName}</Link>],
            [t('Kind', '类型'), ({ dryRun }) => (dryRun ? t('Preview', '预览') : t('Import', '导入'))],
            [t('Status', '状态'), ({ status }) => <Status of={status} words={importWords} />],
            [t('By', '操作人'), ({ uploadedBy }) => uploadedBy?.username],
            [t('When', '时间'), ({ createdAt }) => <When at={createdAt} />],
            [t('Entries', '条目'), ({ total }) => total, 'right'],
          ]}
        />
      </Card>
    </Page>
  );
}

function FileInput({ id, value, onChange }: Control<File>) {
  return (
    <div className="row">
      <Upload id={id} accept=".csv,.tsv,.xlsx" showUploadList={false} beforeUpload={(file) => { onChange?.(file); return Upload.LIST_IGNORE; }}>
        <Button icon={<FileAddOutlined aria-hidden />}>{t('Choose a file', '选择文件')}</Button>
      </Upload>
      {value?.name}
    </div>
  );
}

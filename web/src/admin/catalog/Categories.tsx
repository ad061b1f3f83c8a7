import { ArrowDownOutlined, ArrowUpOutlined } from '@ant-design/icons';
import { Card, Empty, Form, Input } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router';
import { request } from '../../shared/client';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import { Action } from '../kit/Action';
import { FormDialog, primary } from '../kit/ChangeForm';
import { TextField } from '../kit/fields';
import { Loaded, Page } from '../kit/Page';
import { CategoryPicker } from '../kit/pickers';
import { useCategories, type Branch } from './useCategories';

const Create = graphql(`mutation CategoryCreate($input: CategoryCreateInput!) { categoryCreate(input: $input) { userErrors { ...Refusal } } }`);
const Rename = graphql(`mutation CategoryRename($id: ID!, $name: String!) { categoryRename(id: $id, name: $name) { userErrors { ...Refusal } } }`);
const Move = graphql(`mutation CategoryMove($id: ID!, $parentId: ID) { categoryMove(id: $id, parentId: $parentId) { userErrors { ...Refusal } } }`);
const Reorder = graphql(`mutation CategoryReorder($id: ID!, $position: Int!) { categoryMove(id: $id, position: $position) { userErrors { ...Refusal } } }`);
const Delete = graphql(`mutation CategoryDelete($id: ID!) { categoryDelete(id: $id) { userErrors { ...Refusal } } }`);

const mostShown = 200;

const nameField = <TextField name="name" label={t('Name', '名称')} required />;
const parentField = (
  <Form.Item name="parentId" label={t('Below', '上级分类')}>
    <CategoryPicker placeholder={t('The top level', '顶级')} />
  </Form.Item>
);

export function Categories() {
  const { read, branches } = useCategories();
  const [search, setSearch] = useState('');
  const found = branches.filter(({ path }) => path.join(' ').toLowerCase().includes(search.toLowerCase()));
  const create = (
    <FormDialog label={t('New category', '新建分类')} button={primary} submit={(input: { name: string }) => request(Create, { input })}>
      {nameField}
      {parentField}
    </FormDialog>
  );
  return (
    <Page title={t('Categories', '分类')} actions={create}>
      <div className="row">
        <Input className="filter" allowClear aria-label={t('Find', '查找')} placeholder={t('Find', '查找')} onChange={(event) => setSearch(event.target.value)} />
      </div>
      <Card size="small">
        <Loaded read={read}>
          {() => (
            <>
              {found.length === 0 && <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t('No categories.', '没有分类。')} />}
              {found.slice(0, mostShown).map((branch) => <Line key={branch.id} branch={branch} withPath={search !== ''} />)}
              {found.length > mostShown && <p className="quiet">{t(`${found.length - mostShown} more. Use Find to reach them.`, `另有 ${found.length - mostShown} 个，请使用查找。`)}</p>}
            </>
          )}
        </Loaded>
      </Card>
    </Page>
  );
}

function Line({ branch: { id, name, path, position, last, parent }, withPath }: { branch: Branch; withPath: boolean }) {
  return (
    <div className="branch row spread" role="group" aria-label={name} style={{ paddingLeft: withPath ? 0 : 24 * (path.length - 1) }}>
      <Link to={`/items?category=${id}`} style={{ fontWeight: path.length === 1 ? 600 : undefined }}>{withPath ? path.join(' › ') : name}</Link>
      <div className="row branch-actions">
        <Action silent icon={<ArrowUpOutlined />} aria-label={t('Move up', '上移')} disabled={position === 0} run={() => request(Reorder, { id, position: position - 1 })} />
        <Action silent icon={<ArrowDownOutlined />} aria-label={t('Move down', '下移')} disabled={last} run={() => request(Reorder, { id, position: position + 1 })} />
        <FormDialog label={t('Rename', '重命名')} initial={{ name }} submit={(given: { name: string }) => request(Rename, { id, ...given })}>{nameField}</FormDialog>
        <FormDialog label={t('Move', '移动')} title={name} initial={{ parentId: parent?.id }} submit={({ parentId = null }: { parentId?: string | null }) => request(Move, { id, parentId })}>{parentField}</FormDialog>
        <Action danger confirm={t(`Delete ${name}?`, `删除“${name}”？`)} run={() => request(Delete, { id })}>{t('Delete', '删除')}</Action>
      </div>
    </div>
  );
}

import { Card, Tag } from 'antd';
import { request } from '../../shared/client';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { ArticleKind, ArticleStatus } from '../gql/graphql';
import { Action } from '../kit/Action';
import { Dialog, primary } from '../kit/ChangeForm';
import { Pictured, Status, When, type Words } from '../kit/display';
import { useChoiceFilter, useSearchFilter } from '../kit/filters';
import { Page } from '../kit/Page';
import { PagedTable } from '../kit/Table';
import { ArticleForm, GuideForm } from './ArticleForm';

const List = graphql(`query Articles($after: String, $search: String, $kind: ArticleKind, $status: ArticleStatus) {
  allArticles(after: $after, search: $search, kind: $kind, status: $status) {
    totalCount pageInfo { ...Paging }
    nodes { id kind status title summary coverUrl recommended updatedAt author { username } engagement { views } }
  }
}`);
const Recommend = graphql(`mutation ArticleRecommendedSet($id: ID!, $recommended: Boolean!) {
  articleRecommendedSet(id: $id, recommended: $recommended) { userErrors { ...Refusal } }
}`);
const Delete = graphql(`mutation ArticleDelete($id: ID!) { articleDelete(id: $id) { userErrors { ...Refusal } } }`);

const kindWords: Words<ArticleKind> = { GUIDE: [t('Guide', '攻略')], NOTE: [t('Note', '笔记')] };
const statusWords: Words<ArticleStatus> = {
  PENDING_REVIEW: [t('To review', '待审核'), 'orange'],
  PUBLISHED: [t('Published', '已发布'), 'green'],
  REJECTED: [t('Rejected', '已驳回'), 'red'],
  DRAFT: [t('Draft', '草稿')],
};

export function Articles() {
  const [search, searchBox] = useSearchFilter('search', t('Title', '标题'));
  const [kind, kindBox] = useChoiceFilter('kind', t('Kind', '类型'), kindWords);
  const [status, statusBox] = useChoiceFilter('status', t('Status', '状态'), statusWords);
  const create = <Dialog label={t('New guide', '新建攻略')} button={primary} width={760}>{(close) => <GuideForm close={close} />}</Dialog>;
  return (
    <Page title={t('Articles', '文章')} actions={create}>
      <div className="row">{searchBox}{kindBox}{statusBox}</div>
      <Card size="small">
        <PagedTable
          operation={List}
          variables={{ search, kind, status }}
          list={(result) => result.allArticles}
          empty={t('No articles here.', '没有文章。')}
          columns={[
            [t('Article', '文章'), ({ title, summary, coverUrl }) => <Pictured url={coverUrl}>{title}<div className="quiet">{summary}</div></Pictured>],
            [t('Kind', '类型'), ({ kind, author }) => <>{kindWords[kind][0]}<div className="quiet">{author?.username}</div></>],
            [t('Status', '状态'), ({ status, recommended }) => <><Status of={status} words={statusWords} /> {recommended && <Tag color="blue">{t('Featured', '推荐')}</Tag>}</>],
            [t('Edited', '更新时间'), ({ updatedAt }) => <When at={updatedAt} />],
            [t('Views', '浏览'), ({ engagement }) => engagement?.views, 'right'],
            [t('Actions', '操作'), ({ id, kind, status, title, recommended }) => (
              <div className="row end">
                <Dialog label={kind === 'GUIDE' ? t('Edit', '编辑') : t('Review', '审核')} button={{ type: status === 'PENDING_REVIEW' ? 'primary' : 'default' }} width={760}>
                  {(close) => <ArticleForm id={id} close={close} />}
                </Dialog>
                {kind === 'GUIDE' && <Action run={() => request(Recommend, { id, recommended: !recommended })}>{recommended ? t('Unfeature', '取消推荐') : t('Feature', '推荐')}</Action>}
                <Action danger confirm={t(`Delete ${title}?`, `删除“${title}”？`)} run={() => request(Delete, { id })}>{t('Delete', '删除')}</Action>
              </div>
            ), 'right'],
          ]}
        />
      </Card>
    </Page>
  );
}

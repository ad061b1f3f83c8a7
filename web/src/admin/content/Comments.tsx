import { Card, Tag } from 'antd';
import { request } from '../../shared/client';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import { Action } from '../kit/Action';
import { FormDialog } from '../kit/ChangeForm';
import { Status, When, type Words } from '../kit/display';
import { TextField } from '../kit/fields';
import { useChoiceFilter } from '../kit/filters';
import { Page } from '../kit/Page';
import { PagedTable } from '../kit/Table';

const List = graphql(`query Comments($after: String, $status: CommentStatus) {
  allComments(after: $after, status: $status) {
    totalCount pageInfo { ...Paging }
    nodes { id status body rating verifiedPurchase createdAt author { username } subject { id ... on Item { title } ... on Article { title } } }
  }
}`);
const Hide = graphql(`mutation CommentHiddenSet($id: ID!, $hidden: Boolean!) { commentHiddenSet(id: $id, hidden: $hidden) { userErrors { ...Refusal } } }`);
const Reply = graphql(`mutation CommentReply($input: CommentCreateInput!) { commentCreate(input: $input) { userErrors { ...Refusal } } }`);

const statusWords: Words<'VISIBLE' | 'HIDDEN'> = { VISIBLE: [t('Visible', '显示中'), 'green'], HIDDEN: [t('Hidden', '已隐藏')] };

export function Comments() {
  const [status, statusBox] = useChoiceFilter('status', t('Status', '状态'), statusWords);
  return (
    <Page title={t('Comments', '评论')}>
      <div className="row">{statusBox}</div>
      <Card size="small">
        <PagedTable
          operation={List}
          variables={{ status }}
          list={(result) => result.allComments}
          empty={t('No comments here.', '没有评论。')}
          columns={[
            [t('Comment', '评论'), ({ body, rating }) => <><div className="prose">{body}</div>{rating && <span className="quiet">★ {rating} / 5</span>}</>],
            [t('On', '对象'), ({ subject }) => subject?.title],
            [t('Author', '作者'), ({ author, verifiedPurchase }) => <>{author?.username} {verifiedPurchase && <Tag>{t('Bought it', '已购买')}</Tag>}</>],
            [t('When', '时间'), ({ createdAt }) => <When at={createdAt} />],
            [t('Status', '状态'), ({ status }) => status !== 'DELETED' && <Status of={status} words={statusWords} />],
            [t('Actions', '操作'), ({ id, status, body, subject }) => (
              <div className="row end">
                {subject && status === 'VISIBLE' && (
                  <FormDialog label={t('Reply', '回复')} action={t('Reply', '回复')} submit={(given: { body: string }) => request(Reply, { input: { ...given, subjectId: subject.id, replyToId: id } })}>
                    <p className="prose quiet">{body}</p>
                    <TextField name="body" label={t('Your reply', '回复内容')} rows={3} required />
                  </FormDialog>
                )}
                <Action run={() => request(Hide, { id, hidden: status === 'VISIBLE' })}>{status === 'VISIBLE' ? t('Hide', '隐藏') : t('Show', '显示')}</Action>
              </div>
            ), 'right'],
          ]}
        />
      </Card>
    </Page>
  );
}

import { Form, Radio } from 'antd';
import { request } from '../../shared/client';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import type { ArticleCreateInput, WholeArticleFragment as Article } from '../gql/graphql';
import { ChangeForm, required } from '../kit/ChangeForm';
import { HtmlPreview, Pictured } from '../kit/display';
import { CheckField, HtmlInput, TextField } from '../kit/fields';
import { ImageInput } from '../kit/images';
import { Loaded, NotFound } from '../kit/Page';
import { ItemPicker, titled } from '../kit/pickers';

graphql(`fragment WholeArticle on Article { id kind status title summary body coverUrl revision reviewNote items { id title } }`);
const Detail = graphql(`query ArticleDetail($id: ID!) { article(id: $id) { ...WholeArticle } }`);
const Create = graphql(`mutation ArticleCreate($input: ArticleCreateInput!) { articleCreate(input: $input) { userErrors { ...Refusal } } }`);
const Update = graphql(`mutation ArticleUpdate($id: ID!, $input: ArticleUpdateInput!) { articleUpdate(id: $id, input: $input) { userErrors { ...Refusal } } }`);
const Review = graphql(`mutation ArticleReview($id: ID!, $approve: Boolean!, $note: String, $revision: Int!) {
  articleReview(id: $id, approve: $approve, note: $note, revision: $revision) { userErrors { ...Refusal } }
}`);

/** Edits a guide, or reviews a note, as it is at this moment. */
export function ArticleForm({ id, close }: { id: string; close: () => void }) {
  return (
    <Loaded read={useRead(Detail, { id }, { gcTime: 0, refetchOnWindowFocus: false })}>
      {({ article }) => {
        if (!article) return <NotFound />;
        return article.kind === 'GUIDE' ? <GuideForm guide={article} close={close} /> : <ReviewForm note={article} close={close} />;
      }}
    </Loaded>
  );
}

export function GuideForm({ guide, close }: { guide?: Article; close: () => void }) {
  return (
    <ChangeForm
      initial={{ ...guide, itemIds: guide?.items.map(({ id }) => id), draft: guide?.status === 'DRAFT' }}
      submit={(input: ArticleCreateInput): Promise<object> => (guide ? request(Update, { id: guide.id, input }) : request(Create, { input: { ...input, kind: 'GUIDE' } }))}
      onDone={close}
      onCancel={close}
    >
      <TextField name="title" label={t('Title', '标题')} required />
      <TextField name="summary" label={t('Summary', '摘要')} />
      <Form.Item name="coverUrl" label={t('Cover', '封面')}><ImageInput /></Form.Item>
      <Form.Item name="body" label={t('Text', '正文')} rules={required}><HtmlInput /></Form.Item>
      <Form.Item name="itemIds" label={t('Linked items', '关联商品')}><ItemPicker multiple chosen={guide?.items.map(titled)} /></Form.Item>
      <CheckField name="draft" label={t('Keep it as a draft', '保存为草稿')} />
    </ChangeForm>
  );
}

function ReviewForm({ note, close }: { note: Article; close: () => void }) {
  const { id, revision } = note;
  return (
    <ChangeForm
      action={t('Confirm', '确认')}
      initial={{ note: note.reviewNote ?? '' }}
      submit={(given: { approve: boolean; note: string }) => request(Review, { id, revision, ...given })}
      onDone={close}
      onCancel={close}
    >
      <Form.Item><Pictured wide url={note.coverUrl}><b>{note.title}</b><div className="quiet">{note.summary}</div></Pictured></Form.Item>
      <Form.Item extra={note.items.map(({ title }) => title).join(', ')}><HtmlPreview html={note.body} title={note.title} /></Form.Item>
      <Form.Item name="approve" label={t('Decision', '审核结果')} rules={required}>
        <Radio.Group options={[{ value: true, label: t('Publish', '发布') }, { value: false, label: t('Reject', '驳回') }]} />
      </Form.Item>
      <TextField name="note" label={t('Message to the author', '给作者的说明')} />
    </ChangeForm>
  );
}

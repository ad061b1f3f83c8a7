import { Link } from 'react-router';
import { t } from '../../shared/language';
import { day } from '../format';
import { graphql } from '../gql';
import type { ArticleStatus } from '../gql/graphql';
import { perform } from '../ui/action';
import { ConfirmButton, DialogButton } from '../ui/ActionButton';
import { Field, Form, TextArea } from '../ui/Form';
import { Page } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Empty } from '../ui/states';

const MyNotes = graphql(`
  query MyNotes($after: String) { myNotes(after: $after) { nodes { id title status reviewNote createdAt } pageInfo { hasNextPage endCursor } } }
`);

const NoteCreate = graphql(`mutation NoteCreate($input: ArticleCreateInput!) { articleCreate(input: $input) { userErrors { code field message } } }`);
const NoteDelete = graphql(`mutation NoteDelete($id: ID!) { articleDelete(id: $id) { userErrors { code field message } } }`);

const statusNames: Record<ArticleStatus, string> = {
  DRAFT: t('Draft', '草稿'),
  PENDING_REVIEW: t('Awaiting review', '待审核'),
  PUBLISHED: t('Published', '已发布'),
  REJECTED: t('Not published', '未通过'),
};

/** A body is HTML, so typed text is escaped, a paragraph to each line. */
function paragraphs(text: string): string {
  const lines = text.split(/\r?\n/).filter((line) => line.trim());
  return lines.map((textContent) => Object.assign(document.createElement('p'), { textContent }).outerHTML).join('');
}

function NoteForm({ onSent }: { onSent: () => void }) {
  const send = (value: (name: string) => string) =>
    perform(NoteCreate, { input: { title: value('title'), summary: value('summary'), body: paragraphs(value('body')) } }).then(onSent);
  return (
    <Form submit={t('Send for review', '提交审核')} onSubmit={send}>
      <Field name="title" label={t('Title', '标题')} required />
      <Field name="summary" label={t('In one line (optional)', '一句话简介（选填）')} />
      <TextArea name="body" label={t('Your note', '正文')} rows={7} required />
    </Form>
  );
}

export function NotesPage() {
  const write = <DialogButton className="button primary" label={t('Write a note', '写笔记')}>{(close) => <NoteForm onSent={close} />}</DialogButton>;
  const none = <Empty icon="pen" text={t('Tell other customers what you found.', '把您的心得分享给其他顾客吧。')} />;
  return (
    <Page title={t('My notes', '我的笔记')} action={write}>
      <Paged query={MyNotes} variables={{}} connection={(data) => data.myNotes} empty={none}>
        {(notes) => (
          <ul className="card list">
            {notes.map(({ id, ...note }) => (
              <li key={id} className="row spread">
                <div className="grow stack tight">
                  <Link to={`/articles/${id}`}><strong>{note.title}</strong></Link>
                  <p className="row tight"><span className={`tag ${note.status === 'PUBLISHED' ? '' : 'grey'}`}>{statusNames[note.status]}</span><small>{day(note.createdAt)}</small></p>
                  {note.reviewNote && <small>{note.reviewNote}</small>}
                </div>
                <ConfirmButton className="link" label={t('Delete', '删除')} question={t('Delete this note?', '删除这篇笔记？')} run={() => perform(NoteDelete, { id })} />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Page>
  );
}

import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from '../../shared/language';
import { useSignInPath, useViewer } from '../account/viewer';
import { day } from '../format';
import { graphql } from '../gql';
import type { CommentPartsFragment } from '../gql/graphql';
import { perform } from '../ui/action';
import { ConfirmButton, DialogButton } from '../ui/ActionButton';
import { Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Empty } from '../ui/states';
import { CommentForm } from './CommentForm';
import { Stars } from './Stars';

graphql(`
  fragment CommentParts on Comment { id status body rating verifiedPurchase replyCount createdAt author { id username } addressee { username } }
`);

const Threads = graphql(`
  query Threads($subjectId: ID!, $after: String) {
    comments(subjectId: $subjectId, first: 10, after: $after) { nodes { ...CommentParts } pageInfo { hasNextPage endCursor } }
  }
`);

const Replies = graphql(`
  query Replies($id: ID!, $after: String) {
    node(id: $id) { ... on Comment { replies(after: $after) { nodes { ...CommentParts } pageInfo { hasNextPage endCursor } } } }
  }
`);

const CommentDelete = graphql(`mutation CommentDelete($id: ID!) { commentDelete(id: $id) { userErrors { code field message } } }`);

export function Comments({ subjectId, rated }: { subjectId: string; rated?: boolean }) {
  const signIn = useSignInPath();
  const none = <Empty icon="chat" text={t('No comments yet.', '还没有评论。')} />;
  return (
    <Section title={t('Comments', '评论')}>
      <Paged query={Threads} variables={{ subjectId }} connection={(data) => data.comments} empty={none}>
        {(threads) => <ul className="card list">{threads.map((comment) => <Thread key={comment.id} subjectId={subjectId} comment={comment} />)}</ul>}
      </Paged>
      <div>
        {useViewer()
          ? <DialogButton label={t('Write a comment', '写评论')}>{(close) => <CommentForm subjectId={subjectId} rated={rated} onPosted={close} />}</DialogButton>
          : <Link className="button" to={signIn}>{t('Sign in to comment', '登录后评论')}</Link>}
      </div>
    </Section>
  );
}

function Thread({ subjectId, comment }: { subjectId: string; comment: CommentPartsFragment }) {
  const [open, setOpen] = useState(false);
  const { id, replyCount } = comment;
  return (
    <Remark subjectId={subjectId} comment={comment} onReplied={() => setOpen(true)}>
      {replyCount > 0 && <button type="button" className="link" aria-expanded={open} onClick={() => setOpen(!open)}>{t(`Replies (${replyCount})`, `${replyCount} 条回复`)}</button>}
      {open && replyCount > 0 && (
        <div className="replies">
          <Paged query={Replies} variables={{ id }} connection={({ node }) => (node && 'replies' in node ? node.replies : null)} empty={null}>
            {(replies) => <ul className="stack">{replies.map((reply) => <Remark key={reply.id} subjectId={subjectId} comment={reply} />)}</ul>}
          </Paged>
        </div>
      )}
    </Remark>
  );
}

function Remark({ subjectId, comment, onReplied, children }: { subjectId: string; comment: CommentPartsFragment; onReplied?: () => void; children?: ReactNode }) {
  const viewer = useViewer();
  const { id, author, addressee, body, rating } = comment;
  return (
    <li className="stack tight">
      <p className="row tight">
        <strong>{author?.username}</strong>
        {rating && <Stars rating={rating} />}
        {comment.verifiedPurchase && <span className="tag">{t('Bought it', '已购买')}</span>}
        {body && comment.status === 'HIDDEN' && <span className="tag grey">{t('Hidden', '已隐藏')}</span>}
        <small>{day(comment.createdAt)}</small>
      </p>
      {body ? <p className="typed">{addressee && `@${addressee.username} `}{body}</p> : <p className="muted">{t('This comment was removed.', '该评论已删除。')}</p>}
      <div className="row">
        {viewer && comment.status === 'VISIBLE' && (
          <DialogButton className="link" label={t('Reply', '回复')}>
            {(close) => <CommentForm subjectId={subjectId} replyToId={id} onPosted={() => { close(); onReplied?.(); }} />}
          </DialogButton>
        )}
        {author && author.id === viewer?.profile?.id && (
          <ConfirmButton className="link" label={t('Delete', '删除')} question={t('Delete your comment?', '删除这条评论？')} run={() => perform(CommentDelete, { id })} />
        )}
        {children}
      </div>
    </li>
  );
}

import { t } from '../../shared/language';
import { graphql } from '../gql';
import { perform } from '../ui/action';
import { Choice, Choices, Form, TextArea } from '../ui/Form';

const CommentCreate = graphql(`mutation CommentCreate($input: CommentCreateInput!) { commentCreate(input: $input) { userErrors { code field message } } }`);

export function CommentForm({ subjectId, replyToId, rated, onPosted }: { subjectId: string; replyToId?: string; rated?: boolean; onPosted: () => void }) {
  const post = (value: (name: string) => string) =>
    perform(CommentCreate, { input: { subjectId, replyToId, body: value('body'), rating: Number(value('rating')) || null } }).then(onPosted);
  return (
    <Form submit={t('Post', '发表')} onSubmit={post}>
      <TextArea name="body" label={t('Your comment', '内容')} rows={4} required />
      {rated && (
        <Choices name="rating" label={t('Rating', '评分')} className="pills">
          <Choice name="rating" value="" defaultChecked>{t('None', '不评分')}</Choice>
          {[1, 2, 3, 4, 5].map((stars) => <Choice key={stars} name="rating" value={stars}>{stars}★</Choice>)}
        </Choices>
      )}
    </Form>
  );
}

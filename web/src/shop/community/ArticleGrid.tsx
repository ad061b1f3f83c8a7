import { Link } from 'react-router';
import { t } from '../../shared/language';
import { day } from '../format';
import { graphql } from '../gql';
import type { ArticleCardFragment } from '../gql/graphql';
import { Picture } from '../ui/Picture';

graphql(`fragment ArticleCard on Article { id kind title summary coverUrl publishedAt author { username } }`);

export function byline({ kind, author, publishedAt }: ArticleCardFragment): string {
  return [kind === 'GUIDE' ? t('Guide', '指南') : t('Note', '笔记'), author?.username, publishedAt && day(publishedAt)].filter(Boolean).join(' · ');
}

export function ArticleGrid({ articles }: { articles: ArticleCardFragment[] }) {
  return (
    <ul className="article-grid">
      {articles.map((article) => (
        <li key={article.id}>
          <Link className="tile" to={`/articles/${article.id}`}>
            <Picture src={article.coverUrl} />
            <small>{byline(article)}</small>
            <h3>{article.title}</h3>
            <p className="muted">{article.summary}</p>
          </Link>
        </li>
      ))}
    </ul>
  );
}

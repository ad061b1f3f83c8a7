import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { ItemGrid } from '../catalog/ItemGrid';
import { graphql } from '../gql';
import { Page, Section, useRouteId } from '../ui/Page';
import { Picture } from '../ui/Picture';
import { Prose } from '../ui/Prose';
import { Loaded, NotFound } from '../ui/states';
import { byline } from './ArticleGrid';
import { Comments } from './Comments';
import { Reactions } from './Reactions';

const Article = graphql(`
  query Article($id: ID!) { article(id: $id) { ...ArticleCard status body items { ...ItemCard } engagement { likes favorites } } }
`);

export function ArticlePage() {
  return (
    <Loaded query={useRead(Article, { id: useRouteId() })}>
      {({ article }) => {
        if (!article) return <NotFound />;
        const published = article.status === 'PUBLISHED';
        return (
          <Page title={article.title}>
            <small>{byline(article)}</small>
            {!published && <p className="notice">{t('This is not published, so other customers cannot see it.', '尚未发布，其他顾客看不到这篇文章。')}</p>}
            {article.coverUrl && <div className="cover"><Picture src={article.coverUrl} /></div>}
            <Prose html={article.body} />
            {published && <Reactions subjectId={article.id} counts={article.engagement} />}
            {article.items.length > 0 && <Section title={t('In this article', '文中好物')}><ItemGrid items={article.items} /></Section>}
            {published && <Comments subjectId={article.id} />}
          </Page>
        );
      }}
    </Loaded>
  );
}

import { Link } from 'react-router';
import { t } from '../../shared/language';
import { graphql } from '../gql';
import { Page, useTabs } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Empty } from '../ui/states';
import { ArticleGrid } from './ArticleGrid';

const Articles = graphql(`
  query Articles($after: String, $kind: ArticleKind) {
    articles(first: 12, after: $after, kind: $kind) { nodes { ...ArticleCard } pageInfo { hasNextPage endCursor } }
  }
`);

export function ArticlesPage() {
  const [tab, tabs] = useTabs({ ALL: t('All', '全部'), GUIDE: t('Guides', '指南'), NOTE: t('Customers’ notes', '顾客笔记') });
  const none = <Empty icon="book" text={t('Nothing has been published yet.', '暂无文章。')} />;
  return (
    <Page title={t('Journal', '发现')} width="wide" action={<Link className="button" to="/me/notes">{t('My notes', '我的笔记')}</Link>}>
      {tabs}
      <Paged query={Articles} variables={{ kind: tab === 'ALL' ? null : tab }} connection={(data) => data.articles} empty={none}>
        {(articles) => <ArticleGrid articles={articles} />}
      </Paged>
    </Page>
  );
}

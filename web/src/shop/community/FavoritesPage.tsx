import { t } from '../../shared/language';
import { ItemGrid } from '../catalog/ItemGrid';
import { graphql } from '../gql';
import type { KeptFragment } from '../gql/graphql';
import { Page, useTabs } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Empty, GoShopping } from '../ui/states';
import { ArticleGrid } from './ArticleGrid';

graphql(`
  fragment Kept on ReactionConnection {
    nodes { subject { __typename ...ItemCard ...ArticleCard } }
    pageInfo { hasNextPage endCursor }
  }
`);

const Favorites = graphql(`query Favorites($after: String) { kept: myFavorites(after: $after) { ...Kept } }`);
const Likes = graphql(`query Likes($after: String) { kept: myLikes(after: $after) { ...Kept } }`);

export function FavoritesPage() {
  const [tab, tabs] = useTabs({ FAVORITES: t('Favourites', '收藏'), LIKES: t('Likes', '点赞') });
  const none = <Empty icon="star" text={t('What you mark shows up here.', '这里还没有内容。')}><GoShopping /></Empty>;
  return (
    <Page title={t('Favourites and likes', '收藏与点赞')} width="wide">
      {tabs}
      <Paged query={tab === 'LIKES' ? Likes : Favorites} variables={{}} connection={(data) => data.kept} empty={none}>{(kept) => <Subjects kept={kept} />}</Paged>
    </Page>
  );
}

function Subjects({ kept }: { kept: KeptFragment['nodes'] }) {
  const subjects = kept.map(({ subject }) => subject);
  return (
    <>
      <ItemGrid items={subjects.flatMap((subject) => (subject?.__typename === 'Item' ? subject : []))} />
      <ArticleGrid articles={subjects.flatMap((subject) => (subject?.__typename === 'Article' ? subject : []))} />
    </>
  );
}

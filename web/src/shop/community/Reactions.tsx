import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import { request } from '../../shared/client';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { useSignInPath, useViewer } from '../account/viewer';
import { graphql } from '../gql';
import { perform } from '../ui/action';
import { ActionButton } from '../ui/ActionButton';
import { copyLink } from '../ui/copy';
import { Icon } from '../ui/Icon';
import { useToast } from '../ui/Toasts';

// Asked for apart from the item or article, which is then the same for everyone and can be cached.
const MyReactions = graphql(`
  query MyReactions($id: ID!) { node(id: $id) { ... on Engageable { engagement { likes favorites likedByMe favoritedByMe } } } }
`);

const LikeSet = graphql(`mutation LikeSet($subjectId: ID!, $liked: Boolean!) { likeSet(subjectId: $subjectId, liked: $liked) { userErrors { code field message } } }`);

const FavoriteSet = graphql(`
  mutation FavoriteSet($subjectId: ID!, $favorited: Boolean!) { favoriteSet(subjectId: $subjectId, favorited: $favorited) { userErrors { code field message } } }
`);

const ViewRecord = graphql(`mutation ViewRecord($subjectId: ID!) { viewRecord(subjectId: $subjectId) { counted } }`);
const ShareRecord = graphql(`mutation ShareRecord($subjectId: ID!) { shareRecord(subjectId: $subjectId) { counted } }`);

/** A count that is lost is not worth troubling the visitor with. */
const ignore = () => undefined;

export function Reactions({ subjectId, counts }: { subjectId: string; counts?: { likes: number; favorites: number } | null }) {
  const viewer = useViewer();
  const navigate = useNavigate();
  const signIn = useSignInPath();
  const toast = useToast();
  const subject = useRead(MyReactions, { id: subjectId }, { enabled: Boolean(viewer) }).data?.node;
  const mine = viewer && subject && 'engagement' in subject ? subject.engagement : null;
  useEffect(() => void request(ViewRecord, { subjectId }).catch(ignore), [subjectId]);

  const signedIn = (work: () => Promise<unknown>) => async () => (viewer === null ? navigate(signIn) : work());
  async function share() {
    toast(await copyLink(location.href));
    await request(ShareRecord, { subjectId }).catch(ignore);
  }
  return (
    <div className="row tight reactions">
      <ActionButton aria-pressed={Boolean(mine?.likedByMe)} run={signedIn(() => perform(LikeSet, { subjectId, liked: !mine?.likedByMe }))}>
        <Icon name="heart" />{t('Like', '点赞')} {(mine ?? counts)?.likes}
      </ActionButton>
      <ActionButton aria-pressed={Boolean(mine?.favoritedByMe)} run={signedIn(() => perform(FavoriteSet, { subjectId, favorited: !mine?.favoritedByMe }))}>
        <Icon name="star" />{t('Favourite', '收藏')} {(mine ?? counts)?.favorites}
      </ActionButton>
      <ActionButton run={share}><Icon name="share" />{t('Share', '分享')}</ActionButton>
    </div>
  );
}

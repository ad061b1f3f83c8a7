import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { day, points } from '../format';
import { graphql } from '../gql';
import { ActionButton } from '../ui/ActionButton';
import { copyLink } from '../ui/copy';
import { Page, Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Empty, Loaded } from '../ui/states';
import { useToast } from '../ui/Toasts';

const ReferralCode = graphql(`query ReferralCode { me { referralCode } pointRules { referral } }`);

const Referrals = graphql(`
  query Referrals($after: String) { myReferrals(after: $after) { nodes { username createdAt } pageInfo { hasNextPage endCursor } } }
`);

export function ReferralsPage() {
  const toast = useToast();
  return (
    <Page title={t('Invite friends', '邀请好友')}>
      <Loaded query={useRead(ReferralCode)}>
        {({ me, pointRules }) => {
          const link = `${location.origin}/register?ref=${me?.referralCode}`;
          const reward = pointRules?.referral ?? 0;
          return (
            <div className="panel stack">
              <div><small>{t('Your code', '我的邀请码')}</small><b className="figure">{me?.referralCode}</b></div>
              {reward > 0 && <p>{t(`You earn ${points(reward)} for each friend who joins.`, `每邀请一位好友注册，可得 ${points(reward)}。`)}</p>}
              <div className="row">
                <input className="grow" readOnly value={link} aria-label={t('Your referral link', '邀请链接')} onFocus={(event) => event.target.select()} />
                <ActionButton run={() => copyLink(link).then(toast)}>{t('Copy', '复制')}</ActionButton>
              </div>
            </div>
          );
        }}
      </Loaded>
      <Section title={t('Friends who joined', '已邀请的好友')}>
        <Paged query={Referrals} variables={{}} connection={(data) => data.myReferrals} empty={<Empty icon="gift" text={t('Nobody has used your link yet.', '还没有好友通过链接注册。')} />}>
          {(friends) => <ul className="card list">{friends.map(({ username, createdAt }) => <li key={username} className="row spread">{username}<small>{day(createdAt)}</small></li>)}</ul>}
        </Paged>
      </Section>
    </Page>
  );
}

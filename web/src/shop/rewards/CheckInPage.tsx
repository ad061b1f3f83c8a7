import { Link } from 'react-router';
import { useRead } from '../../shared/hooks';
import { t } from '../../shared/language';
import { points } from '../format';
import { graphql } from '../gql';
import { perform } from '../ui/action';
import { ActionButton } from '../ui/ActionButton';
import { Page, Section } from '../ui/Page';
import { Loaded } from '../ui/states';
import { useToast } from '../ui/Toasts';
import { Calendar } from './Calendar';
import { PointsHistory } from './PointsHistory';

const Streak = graphql(`
  query Streak {
    me { points }
    shop { now timeZone }
    checkIns { streak checkedInToday }
    pointRules { checkIn streakBonuses { day points } }
  }
`);

const CheckIn = graphql(`mutation CheckIn { checkIn { pointsAwarded userErrors { code field message } } }`);

export function CheckInPage() {
  const toast = useToast();
  async function checkIn() {
    const earned = points((await perform(CheckIn)).checkIn?.pointsAwarded ?? 0);
    toast(t(`You earned ${earned}.`, `获得 ${earned}。`));
  }
  return (
    <Page title={t('Daily check-in', '每日签到')} action={<Link className="link" to="/coupons?tab=POINTS">{t('Spend points', '积分兑换')}</Link>}>
      <Loaded query={useRead(Streak)}>
        {({ me, shop, checkIns, pointRules }) => checkIns && pointRules && (
          <>
            <div className="panel row spread">
              <div><b className="figure">{points(me?.points ?? 0)}</b><small>{t(`${checkIns.streak}-day streak`, `已连续签到 ${checkIns.streak} 天`)}</small></div>
              <ActionButton disabled={checkIns.checkedInToday} run={checkIn}>{checkIns.checkedInToday ? t('Checked in', '今日已签到') : t('Check in', '签到')}</ActionButton>
            </div>
            <p className="row tight">
              <span className="tag">{t('Each day', '每日')} +{pointRules.checkIn}</span>
              {pointRules.streakBonuses.map((bonus) => <span key={bonus.day} className="tag red">{t(`Day ${bonus.day}`, `连签 ${bonus.day} 天`)} +{bonus.points}</span>)}
            </p>
            {/* Swedish writes dates as the API does. */}
            <Calendar today={new Date(shop.now).toLocaleDateString('sv', { timeZone: shop.timeZone })} />
          </>
        )}
      </Loaded>
      <Section title={t('Points history', '积分明细')}><PointsHistory /></Section>
    </Page>
  );
}
